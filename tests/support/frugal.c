#include "tests/support/frugal.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static atomic_long remaining;

void frugal_fail_at(long countdown) {
    remaining = countdown;
}

long frugal_countdown(void) {
    return remaining;
}

static void report_unreached(void) {
    if (remaining > 0) {
        fputs("no allocation failed\n", stderr);
    }
}

__attribute__((constructor)) static void read_environment(void) {
    const char *const text = getenv("FAIL_ALLOCATION");
    if (text) {
        remaining = strtol(text, NULL, 10);
        atexit(report_unreached);
    }
}

static bool fails(void) {
    const bool now = --remaining == 0;
    errno = now ? ENOMEM : errno;
    return now;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size) {
    return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size) {
    return fails() ? NULL : __real_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */
