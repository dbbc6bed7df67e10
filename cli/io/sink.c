#include "cli/io/sink.h"

#include "cli/output/escape.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { PENDING_SIZE = 32 << 10, MESSAGE_SIZE = 1024 };

bool complain(const char *format, ...) {
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    Buffer safe = {0};
    escape_terminal(&safe, slice_of(message));
    fprintf(stderr, "alicepgn: %s\n", safe.failed ? "out of memory" : buffer_text(&safe));
    buffer_free(&safe);
    return false;
}

static void fail(Sink *sink, int error) {
    if (!sink->error) {
        sink->error = error;
    }
}

/* Takes the outcome of a call that sets errno when it fails. */
static void expect(Sink *sink, bool succeeded) {
    if (!succeeded) {
        fail(sink, errno);
    }
}

static void open_draft(Sink *sink) {
    Path target;
    sink->is_draft = true;
    fail(sink, target_find(sink->name, &target));
    if (!sink->error) {
        sink->descriptor = temporary_open(path_folder(slice_of(target.text)));
        expect(sink, sink->descriptor >= 0);
    }
}

bool sink_is_standard_output(const char *path) {
    return !path || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
}

bool sink_open(Sink *sink, const char *path) {
    const mode_t mode = path ? stamp_of(path).st_mode : 0;
    *sink = (Sink){.name = path, .descriptor = -1};
    if (sink_is_standard_output(path)) {
        sink->name = "standard output";
        sink->descriptor = STDOUT_FILENO;
    } else if (!mode || S_ISREG(mode)) {
        open_draft(sink);
    } else { /* a device or a pipe cannot be replaced */
        sink->descriptor = open(path, O_WRONLY | O_CLOEXEC);
        expect(sink, sink->descriptor >= 0);
    }
    sink->is_terminal = sink->descriptor >= 0 && isatty(sink->descriptor);
    sink->packer = (Codec){.packing = path ? packing_of_name(path) : PACKING_NONE, .packs = true};
    return !sink->error;
}

static void write_bytes(Sink *sink, Slice data) {
    while (data.length && !sink->error) {
        const ssize_t written = write(sink->descriptor, data.data, data.length);
        if (written >= 0) {
            data = slice_from(data, (size_t)written);
        } else if (errno != EINTR) {
            fail(sink, errno);
        }
    }
}

/* Offers the packer some bytes, or with none the end, and returns how many it took. */
static size_t write_packed(Sink *sink, Slice data) {
    char block[PENDING_SIZE];
    size_t size = sizeof block;
    Slice piece = {data.data, data.length < size ? data.length : size};
    fail(sink, codec_step(&sink->packer, &piece, block, &size) ? 0 : ENOMEM);
    write_bytes(sink, (Slice){block, size});
    return (size_t)(piece.data - data.data);
}

static void write_all(Sink *sink, Slice data) {
    if (sink->packer.packing == PACKING_NONE) {
        write_bytes(sink, data);
        return;
    }
    while (data.length && !sink->error) {
        data = slice_from(data, write_packed(sink, data));
    }
}

void sink_flush(Sink *sink) {
    fail(sink, sink->pending.failed ? ENOMEM : 0);
    write_all(sink, buffer_slice(&sink->pending));
    sink->pending.length = 0;
}

void sink_write(Sink *sink, Slice data) {
    if (sink->held) {
        expect(sink, fwrite(data.data, 1, data.length, sink->held) == data.length);
    } else if (sink->pending.length + data.length < PENDING_SIZE && !sink->is_terminal) {
        buffer_add(&sink->pending, data);
    } else {
        sink_flush(sink);
        write_all(sink, data);
    }
}

void sink_copy(Sink *sink, FILE *file) {
    if (!file) {
        fail(sink, errno);
        return;
    }
    char block[PENDING_SIZE];
    for (size_t length = sizeof block; length == sizeof block && !sink->error;) {
        length = fread(block, 1, sizeof block, file);
        sink_write(sink, (Slice){block, length});
    }
    fail(sink, ferror(file) ? errno : 0);
    fclose(file);
}

void sink_hold(Sink *sink) {
    sink->held = tmpfile();
    expect(sink, sink->held != NULL);
}

void sink_release(Sink *sink, Slice heading) {
    FILE *const held = sink->held;
    if (!held) {
        return;
    }
    sink->held = NULL;
    expect(sink, fseek(held, 0, SEEK_SET) == 0);
    sink_write(sink, heading);
    sink_copy(sink, held);
}

bool sink_close(Sink *sink, bool keep) {
    if (sink->held) {
        fclose(sink->held);
    }
    if (keep || !sink->is_draft) {
        sink_flush(sink);
        for (bool has_more = sink->packer.packing != PACKING_NONE; has_more && !sink->error;
             has_more = sink->packer.in_member) {
            write_packed(sink, slice_of(""));
        }
    }
    if (sink->is_draft && keep) {
        expect(sink, fsync(sink->descriptor) == 0 || errno == EINVAL);
    }
    if (sink->descriptor > STDERR_FILENO) {
        expect(sink, close(sink->descriptor) == 0);
    }
    if (sink->is_draft && (!keep || sink->error)) {
        temporary_remove_file();
    }
    if (sink->error && sink->error != EPIPE) {
        complain("cannot write %s: %s", sink->name, strerror(sink->error));
    }
    codec_end(&sink->packer);
    buffer_free(&sink->pending);
    return !sink->error;
}
