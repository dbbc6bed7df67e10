#include "cli/io/sink.h"

#include "cli/io/temporary.h"
#include "cli/output/escape.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PENDING_SIZE = 32 << 10, MESSAGE_SIZE = 1024 };

void complain(const char *format, ...) {
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    Buffer safe = {0};
    escape_terminal(&safe, slice_of(message));
    fprintf(stderr, "alicepgn: %s\n", safe.failed ? "out of memory" : buffer_text(&safe));
    buffer_free(&safe);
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

/* A new file gets the usual mode. One that replaces another takes over its mode, and its owner and
 * group as far as the user may give them. */
static void take_over(const Sink *sink, const struct stat *existing) {
    if (!existing) {
        const mode_t mask = umask(0);
        umask(mask);
        fchmod(sink->descriptor, 0666 & ~mask);
        return;
    }
    if (fchown(sink->descriptor, existing->st_uid, existing->st_gid) != 0 &&
        fchown(sink->descriptor, (uid_t)-1, existing->st_gid) != 0) {
        errno = 0; /* the file is then the user's own */
    }
    fchmod(sink->descriptor, existing->st_mode & 0777);
}

static void open_temporary(Sink *sink, const char *path, const struct stat *existing) {
    char *const resolved = existing ? realpath(path, NULL) : NULL; /* a link stays a link */
    buffer_add_text(&sink->target, resolved ? resolved : path);
    const char *const target = buffer_text(&sink->target);
    const char *const slash = strrchr(target, '/');
    if (sink->target.failed || (existing && !resolved)) {
        fail(sink, ENOMEM);
    } else {
        sink->descriptor =
            temporary_open((Slice){target, slash ? (size_t)(slash + 1 - target) : 0});
        expect(sink, sink->descriptor >= 0);
    }
    if (sink->descriptor >= 0) {
        take_over(sink, existing);
        sink->replaces_file = existing != NULL;
        sink->has_other_names = existing && existing->st_nlink > 1;
    }
    free(resolved);
}

bool sink_is_standard_output(const char *path) {
    return !path || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
}

bool sink_open(Sink *sink, const char *path) {
    struct stat status;
    *sink = (Sink){.name = path, .descriptor = -1};
    if (sink_is_standard_output(path)) {
        sink->name = "standard output";
        sink->descriptor = STDOUT_FILENO;
    } else if (stat(path, &status) != 0) {
        open_temporary(sink, path, NULL);
    } else if (S_ISREG(status.st_mode) && access(path, W_OK) == 0) {
        open_temporary(sink, path, &status);
    } else { /* a device or a pipe cannot be replaced */
        sink->descriptor = open(path, O_WRONLY | O_CLOEXEC);
        expect(sink, sink->descriptor >= 0);
    }
    sink->is_terminal = sink->descriptor >= 0 && isatty(sink->descriptor);
    sink->packs = path && packing_of_name(path) != PACKING_NONE;
    if (sink->packs && !packer_start(&sink->packer, packing_of_name(path))) {
        fail(sink, ENOMEM);
    }
    return !sink->error;
}

static void write_all(Sink *sink, Slice data, bool last) {
    if (sink->packs && !sink->error) {
        if (!packer_add(&sink->packer, data, last, buffer_cleared(&sink->packed))) {
            fail(sink, ENOMEM);
        }
        data = buffer_slice(&sink->packed);
    }
    while (data.length && !sink->error) {
        const ssize_t written = write(sink->descriptor, data.data, data.length);
        if (written >= 0) {
            data = slice_from(data, (size_t)written);
        } else if (errno != EINTR) {
            fail(sink, errno);
        }
    }
}

void sink_flush(Sink *sink) {
    fail(sink, sink->pending.failed ? ENOMEM : 0);
    write_all(sink, buffer_slice(&sink->pending), false);
    sink->pending.length = 0;
}

void sink_write(Sink *sink, Slice data) {
    if (sink->held) {
        expect(sink, fwrite(data.data, 1, data.length, sink->held) == data.length);
    } else if (sink->pending.length + data.length < PENDING_SIZE && !sink->is_terminal) {
        buffer_add(&sink->pending, data);
    } else {
        sink_flush(sink);
        write_all(sink, data, false);
    }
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
    char block[PENDING_SIZE];
    for (size_t length = sizeof block; length == sizeof block && !sink->error;) {
        length = fread(block, 1, sizeof block, held);
        sink_write(sink, (Slice){block, length});
    }
    fail(sink, ferror(held) ? EIO : 0);
    fclose(held);
}

bool sink_close(Sink *sink, bool keep) {
    const bool temporary = sink->target.length && sink->descriptor >= 0;
    if (sink->held) {
        fclose(sink->held);
    }
    if (keep || !temporary) {
        sink_flush(sink);
        write_all(sink, slice_of(""), true);
    }
    if (temporary && keep) {
        expect(sink, fsync(sink->descriptor) == 0 || errno == EINVAL);
    }
    if (sink->descriptor > STDERR_FILENO) {
        expect(sink, close(sink->descriptor) == 0);
    }
    if (temporary) {
        fail(sink, temporary_finish(keep && !sink->error ? sink->target.data : NULL));
    }
    if (sink->error && sink->error != EPIPE) {
        complain("cannot write %s: %s", sink->name, strerror(sink->error));
    } else if (keep && sink->has_other_names) {
        complain("note: %s had other names (hard links), and those keep the old content",
                 sink->name);
    }
    if (sink->packs) {
        packer_end(&sink->packer);
    }
    buffer_free(&sink->packed);
    buffer_free(&sink->target);
    buffer_free(&sink->pending);
    return !sink->error;
}

bool sink_write_whole(const char *path, Buffer *text) {
    Sink sink;
    if (sink_open(&sink, path)) {
        fail(&sink, text->failed ? ENOMEM : 0);
        sink_write(&sink, buffer_slice(text));
    }
    buffer_free(text);
    return sink_close(&sink, true);
}
