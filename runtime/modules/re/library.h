/* library.h: PCRE2, which is loaded when the first pattern is compiled.
 *
 * As a shared library it would add a twentieth to every script's start-up, and as an archive 600 KB
 * to the binary. So each function that engine.c uses is a macro here, which looks it up once. A
 * function that is missing from the list fails to link. */
#pragma once

#define PCRE2_CODE_UNIT_WIDTH 8
#include <dlfcn.h>
#include <pcre2.h>

#include "runtime/core/error.h"

static void *pcre2_library;

MUST_CHECK static inline bool pcre2_load(void)
{
    return pcre2_library || (pcre2_library = dlopen("libpcre2-8.so.0", RTLD_LAZY)) ||
           raise_error(&ImportError, "re needs the PCRE2 library: %s", dlerror());
}

#define PCRE2(name)                                                                \
    ({                                                                             \
        static typeof(name) *function_;                                            \
        LIKELY(function_) ? function_ : (function_ = dlsym(pcre2_library, #name)); \
    })

#define pcre2_code_free_8 PCRE2(pcre2_code_free_8)
#define pcre2_compile_8 PCRE2(pcre2_compile_8)
#define pcre2_compile_context_create_8 PCRE2(pcre2_compile_context_create_8)
#define pcre2_get_error_message_8 PCRE2(pcre2_get_error_message_8)
#define pcre2_get_mark_8 PCRE2(pcre2_get_mark_8)
#define pcre2_get_ovector_pointer_8 PCRE2(pcre2_get_ovector_pointer_8)
#define pcre2_jit_compile_8 PCRE2(pcre2_jit_compile_8)
#define pcre2_jit_match_8 PCRE2(pcre2_jit_match_8)
#define pcre2_jit_stack_assign_8 PCRE2(pcre2_jit_stack_assign_8)
#define pcre2_jit_stack_create_8 PCRE2(pcre2_jit_stack_create_8)
#define pcre2_jit_stack_free_8 PCRE2(pcre2_jit_stack_free_8)
#define pcre2_match_8 PCRE2(pcre2_match_8)
#define pcre2_match_context_create_8 PCRE2(pcre2_match_context_create_8)
#define pcre2_match_data_create_8 PCRE2(pcre2_match_data_create_8)
#define pcre2_match_data_free_8 PCRE2(pcre2_match_data_free_8)
#define pcre2_set_callout_8 PCRE2(pcre2_set_callout_8)
#define pcre2_set_compile_extra_options_8 PCRE2(pcre2_set_compile_extra_options_8)
#define pcre2_set_compile_recursion_guard_8 PCRE2(pcre2_set_compile_recursion_guard_8)
#define pcre2_set_depth_limit_8 PCRE2(pcre2_set_depth_limit_8)
#define pcre2_set_match_limit_8 PCRE2(pcre2_set_match_limit_8)
#define pcre2_set_newline_8 PCRE2(pcre2_set_newline_8)
#define pcre2_set_parens_nest_limit_8 PCRE2(pcre2_set_parens_nest_limit_8)
