#include "cli/io/sink.h"

#include "cli/output/escape.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PENDING_SIZE = 32 << 10, PATH_SIZE = 4096, MESSAGE_SIZE = 1024 };

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

/* A signal handler can reach only globals. */
static char temporary_path[PATH_SIZE];
static atomic_bool temporary_exists;

static void end_by_signal(int number) {
    if (temporary_exists) {
        unlink(temporary_path);
    }
    signal(number, SIG_DFL);
    raise(number);
}

void sink_catch_signals(void) {
    struct sigaction action = {.sa_handler = end_by_signal};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        struct sigaction inherited;
        sigaction(ENDING_SIGNALS[i], NULL, &inherited);
        if (inherited.sa_handler != SIG_IGN || ENDING_SIGNALS[i] == SIGPIPE) {
            sigaction(ENDING_SIGNALS[i], &action, NULL);
        }
    }
    signal(SIGXFSZ, SIG_IGN); /* so that it is an error like a full disk */
}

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
    sink->error = sink->error ? sink->error : error;
}

static mode_t default_mode(void) {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static void open_temporary(Sink *sink, const char *path, const struct stat *existing) {
    char *const resolved = existing ? realpath(path, NULL) : NULL; /* a link stays a link */
    buffer_add_text(&sink->target, resolved ? resolved : path);
    free(resolved);
    const char *const target = buffer_text(&sink->target);
    const char *const slash = strrchr(target, '/');
    const int length = snprintf(temporary_path, sizeof temporary_path, "%.*s.alicepgn-XXXXXX",
                                slash ? (int)(slash + 1 - target) : 0, target);
    if (sink->target.failed || length >= PATH_SIZE || (existing && !resolved)) {
        fail(sink, length >= PATH_SIZE ? ENAMETOOLONG : ENOMEM);
        return;
    }
    temporary_exists = true; /* before it does, so that no signal can come in between */
    sink->descriptor = mkstemp(temporary_path);
    temporary_exists = sink->descriptor >= 0;
    if (sink->descriptor < 0) {
        fail(sink, errno);
        return;
    }
    fchmod(sink->descriptor, existing ? existing->st_mode & 0777 : default_mode());
}

bool sink_open(Sink *sink, const char *path) {
    struct stat status;
    *sink = (Sink){.name = path, .descriptor = -1};
    if (!path || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0) {
        sink->name = "standard output";
        sink->descriptor = STDOUT_FILENO;
    } else if (stat(path, &status) != 0) {
        open_temporary(sink, path, NULL);
    } else if (S_ISREG(status.st_mode) && access(path, W_OK) == 0) {
        open_temporary(sink, path, &status);
    } else { /* a device or a pipe cannot be replaced */
        sink->descriptor = open(path, O_WRONLY | O_CLOEXEC);
        fail(sink, sink->descriptor < 0 ? errno : 0);
    }
    sink->is_terminal = sink->descriptor >= 0 && isatty(sink->descriptor);
    return !sink->error;
}

static void write_all(Sink *sink, Slice data) {
    while (data.length && !sink->error) {
        const ssize_t written = write(sink->descriptor, data.data, data.length);
        fail(sink, written < 0 && errno != EINTR ? errno : 0);
        data = slice_from(data, written < 0 ? 0 : (size_t)written);
    }
}

void sink_flush(Sink *sink) {
    fail(sink, sink->pending.failed ? ENOMEM : 0);
    write_all(sink, buffer_slice(&sink->pending));
    sink->pending.length = 0;
}

void sink_write(Sink *sink, Slice data) {
    if (sink->held) {
        fail(sink, fwrite(data.data, 1, data.length, sink->held) != data.length ? errno : 0);
    } else if (sink->pending.length + data.length < PENDING_SIZE && !sink->is_terminal) {
        buffer_add(&sink->pending, data);
    } else {
        sink_flush(sink);
        write_all(sink, data);
    }
}

void sink_hold(Sink *sink) {
    sink->held = tmpfile();
    fail(sink, sink->held ? 0 : errno);
}

void sink_release(Sink *sink, Slice heading) {
    FILE *const held = sink->held;
    if (!held) {
        return;
    }
    sink->held = NULL;
    fail(sink, fseek(held, 0, SEEK_SET) != 0 ? errno : 0);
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
    }
    fail(sink, temporary && keep && fsync(sink->descriptor) != 0 && errno != EINVAL ? errno : 0);
    fail(sink, sink->descriptor > STDERR_FILENO && close(sink->descriptor) != 0 ? errno : 0);
    if (temporary && keep && !sink->error) {
        fail(sink, rename(temporary_path, sink->target.data) != 0 ? errno : 0);
    }
    if (temporary && (!keep || sink->error)) {
        unlink(temporary_path);
    }
    temporary_exists = temporary_exists && !temporary;
    if (sink->error && sink->error != EPIPE) {
        complain("cannot write %s: %s", sink->name, strerror(sink->error));
    }
    buffer_free(&sink->target);
    buffer_free(&sink->pending);
    return !sink->error;
}
