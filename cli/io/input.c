#include "cli/io/input.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

enum { RAW_SIZE = 64 << 10 };

static void fail(Input *input, int number) {
    char reason[INPUT_ERROR_SIZE] = "";
    strerror_r(number, reason, sizeof reason);
    snprintf(input->error, sizeof input->error, "%s", reason);
}

bool input_open(Input *input, const char *path, size_t read_limit) {
    *input = (Input){.read_limit = read_limit,
                     .raw = *buffer_cleared(&input->raw),
                     .raw_total = input->raw_total};
    input->descriptor =
        strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (input->descriptor < 0) {
        fail(input, errno);
    }
    return input->descriptor >= 0;
}

/* Reads until `out` is full, or only once if `eagerly`. */
static size_t read_raw(Input *input, char *out, size_t size, bool eagerly) {
    size_t filled = 0;
    while (filled < size && !input->at_eof && !(eagerly && filled)) {
        const size_t wanted = size - filled < input->read_limit ? size - filled : input->read_limit;
        const ssize_t got = read(input->descriptor, out + filled, wanted);
        if (got < 0 && errno == EINTR) {
            continue;
        }
        if (got < 0) {
            fail(input, errno);
        }
        input->at_eof = got <= 0;
        filled += got > 0 ? (size_t)got : 0;
    }
    input->raw_total += filled;
    return filled;
}

static void refill(Input *input, bool eagerly) {
    if (!buffer_reserve(&input->raw, RAW_SIZE)) {
        fail(input, ENOMEM);
        return;
    }
    input->unread = (Slice){input->raw.data, read_raw(input, input->raw.data, RAW_SIZE, eagerly)};
}

static size_t read_plain(Input *input, char *out, size_t size) {
    const size_t held = input->unread.length < size ? input->unread.length : size;
    memcpy(out, input->unread.data, held);
    input->unread = slice_from(input->unread, held);
    return held + read_raw(input, out + held, size - held, false);
}

static size_t read_packed(Input *input, char *out, size_t size) {
    Unpacker *const unpacker = &input->unpacker;
    size_t filled = 0;
    while (filled < size && !input->error[0]) {
        if (!input->unread.length) {
            refill(input, true);
        }
        const bool dry = !input->unread.length;
        if (input->error[0] || (dry && !unpacker->in_member)) {
            break;
        }
        size_t made = size - filled;
        const bool sound = unpacker_step(unpacker, &input->unread, out + filled, &made);
        filled += made;
        if (!sound) {
            snprintf(input->error, sizeof input->error, "%s", unpacker->error);
        } else if (dry && !made && unpacker->in_member) {
            snprintf(input->error, sizeof input->error, "its %s data is cut off before the end",
                     unpacker_name(unpacker));
        }
    }
    return filled;
}

size_t input_read(Input *input, char *out, size_t size) {
    if (!input->identified) {
        refill(input, false);
        input->identified = true;
        unpacker_start(&input->unpacker, input->unread);
    }
    if (input->raw.failed) {
        return 0;
    }
    return input->unpacker.packing == PACKING_NONE ? read_plain(input, out, size)
                                                   : read_packed(input, out, size);
}

void input_close(Input *input) {
    unpacker_end(&input->unpacker);
    if (input->descriptor >= 0) {
        close(input->descriptor);
    }
    input->descriptor = -1;
}

void input_free(Input *input) {
    buffer_free(&input->raw);
}
