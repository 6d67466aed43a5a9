/* Replaces malloc, as jemalloc and tcmalloc do. */
#include <stddef.h>

void *libc_malloc(size_t size) __asm__("__libc_malloc");

void *malloc(size_t size) { return libc_malloc(size); }
