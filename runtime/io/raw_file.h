/* raw_file.h: the lowest layer of a file, which makes the system calls. */
#pragma once

#include "runtime/io/stream.h"

typedef struct {
    Stream stream;
    Object *name;
    int descriptor;
    bool owns_descriptor;
    char purpose; /* 'r', 'w', 'a' or 'x' */
} RawFile;

extern Type raw_file_type;
#define AS_RAW_FILE(pointer) ((RawFile *)(pointer))

/* `file` is a path or a descriptor, `mode` is FileIO's, and `opener` may be None. */
Object *raw_file_new(Object *file, const char *mode, bool owns_descriptor, Object *opener);

/* One system call, repeated if a signal other than Ctrl-C cuts it short. -1 on failure. */
ssize_t descriptor_read(int descriptor, void *room, size_t size);
ssize_t descriptor_write(int descriptor, const void *data, size_t size);
/* The same into a new bytes object. */
Object *descriptor_read_bytes(int descriptor, ssize_t size);
/* The bytes up to the end of the file. */
Object *descriptor_read_all(int descriptor);

/* These take a RawFile, or call the methods of any other object. -1 on failure. */
ssize_t raw_read(Object *raw, void *room, ssize_t size);
ssize_t raw_write(Object *raw, const void *data, ssize_t size);
int64_t raw_seek(Object *raw, int64_t offset, int whence);
