/* readline.h: GNU readline, which is loaded when a terminal first needs it.
 *
 * As a shared library it would add a quarter to every script's start-up, and as an archive a third
 * of a megabyte to the binary. So each name that the prompt uses is a macro here, which looks the
 * function or variable up. A name that is missing from the list fails to link. */
#pragma once

#include <stdio.h>

#include <readline/history.h>
#include <readline/readline.h>

/* Ends the process if the library is not installed. */
void *readline_symbol(const char *name);

#define READLINE(name) (*(typeof(name) *)readline_symbol(#name))

#define add_history READLINE(add_history)
#define emacs_meta_keymap READLINE(emacs_meta_keymap)
#define emacs_standard_keymap READLINE(emacs_standard_keymap)
#define history_base READLINE(history_base)
#define history_get READLINE(history_get)
#define history_length READLINE(history_length)
#define history_list READLINE(history_list)
#define history_truncate_file READLINE(history_truncate_file)
#define read_history READLINE(read_history)
#define rl_attempted_completion_function READLINE(rl_attempted_completion_function)
#define rl_attempted_completion_over READLINE(rl_attempted_completion_over)
#define rl_basic_word_break_characters READLINE(rl_basic_word_break_characters)
#define rl_bind_key_in_map READLINE(rl_bind_key_in_map)
#define rl_callback_handler_install READLINE(rl_callback_handler_install)
#define rl_callback_handler_remove READLINE(rl_callback_handler_remove)
#define rl_callback_read_char READLINE(rl_callback_read_char)
#define rl_callback_sigcleanup READLINE(rl_callback_sigcleanup)
#define rl_change_environment READLINE(rl_change_environment)
#define rl_check_signals READLINE(rl_check_signals)
#define rl_complete_internal READLINE(rl_complete_internal)
#define rl_completion_matches READLINE(rl_completion_matches)
#define rl_completion_suppress_append READLINE(rl_completion_suppress_append)
#define rl_getc READLINE(rl_getc)
#define rl_getc_function READLINE(rl_getc_function)
#define rl_initialize READLINE(rl_initialize)
#define rl_insert_text READLINE(rl_insert_text)
#define rl_line_buffer READLINE(rl_line_buffer)
#define rl_outstream READLINE(rl_outstream)
#define rl_persistent_signal_handlers READLINE(rl_persistent_signal_handlers)
#define rl_point READLINE(rl_point)
#define rl_readline_name READLINE(rl_readline_name)
#define rl_redisplay READLINE(rl_redisplay)
#define rl_replace_line READLINE(rl_replace_line)
#define rl_rubout READLINE(rl_rubout)
#define rl_startup_hook READLINE(rl_startup_hook)
#define rl_variable_bind READLINE(rl_variable_bind)
#define vi_insertion_keymap READLINE(vi_insertion_keymap)
