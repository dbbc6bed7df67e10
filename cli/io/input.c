/* Opening reads a first block, whose magic bytes tell whether it is compressed, and then the head
 * of the unpacked bytes, by which callers tell what they hold. Reading gives that head again, so
 * that nothing needs to seek and a pipe is as good as a file. */
#include "cli/io/input.h"

#include "cli/import/workbook.h"
#include "cli/io/file_kind.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { RAW_SIZE = 64 << 10 };

static void fail(Input *input, int number) {
    char reason[INPUT_ERROR_SIZE] = "";
    strerror_r(number, reason, sizeof reason);
    snprintf(input->error, sizeof input->error, "%s", reason);
}

static void fail_in_zip(Input *input, zip_error_t *error) {
    const char *reason = NULL;
    switch (zip_error_code_zip(error)) {
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP: reason = "it has a password; unzip it first"; break;
    case ZIP_ER_COMPNOTSUPP: reason = "it is compressed in an unusual way; unzip it first"; break;
    case ZIP_ER_MEMORY: reason = "out of memory"; break;
    default:
        snprintf(input->error, sizeof input->error, "its zip data is damaged (%s)",
                 zip_error_strerror(error));
        return;
    }
    snprintf(input->error, sizeof input->error, "%s", reason);
}

/* 0 at the end, and after a failure. */
static size_t read_once(Input *input, char *out, size_t size) {
    if (input->member) {
        /* libzip compares the checksum in the read that finds the end. */
        const zip_int64_t got = zip_fread(input->member, out, size);
        if (got < 0) {
            fail_in_zip(input, zip_file_get_error(input->member));
        }
        return got > 0 ? (size_t)got : 0;
    }
    ssize_t got = 0;
    do {
        got = read(input->descriptor, out, size);
    } while (got < 0 && errno == EINTR);
    if (got < 0) {
        fail(input, errno);
        return 0;
    }
    input->bytes_read += (size_t)got;
    return (size_t)got;
}

/* Reads until `out` is full, or only once if `eagerly`. */
static size_t read_raw(Input *input, char *out, size_t size, bool eagerly) {
    const size_t limit = input->read_limit ? input->read_limit : SIZE_MAX;
    size_t filled = 0;
    while (filled < size && !input->at_eof && !(eagerly && filled)) {
        const size_t got =
            read_once(input, out + filled, size - filled < limit ? size - filled : limit);
        input->at_eof = got == 0;
        filled += got;
    }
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

static size_t read_unpacked(Input *input, char *out, size_t size) {
    return input->unpacker.packing == PACKING_NONE ? read_plain(input, out, size)
                                                   : read_packed(input, out, size);
}

/* A flat OpenDocument file is text, which would otherwise be read as a very odd game. */
static bool is_flat_document(Slice head) {
    head = text_trim(slice_from(head, slice_starts_with(head, UTF8_MARK) ? strlen(UTF8_MARK) : 0));
    return slice_starts_with(head, "<") && slice_contains_nocase(head, "<office:document");
}

static void read_head(Input *input) {
    input->at_eof = false;
    refill(input, false);
    unpacker_start(&input->unpacker, input->unread);
    input->head_length = read_unpacked(input, input->head, sizeof input->head);
    if (is_flat_document(input_head(input))) {
        input_open_refused(input,
                           "it is a flat OpenDocument file (.fods); save it as .ods, .xlsx or CSV");
    }
}

static void reset(Input *input) {
    input_close(input);
    *input = (Input){
        .read_limit = input->read_limit, .at_eof = true, .raw = input->raw, .unread = slice_of("")};
}

void input_open_refused(Input *input, const char *error) {
    reset(input);
    snprintf(input->error, sizeof input->error, "%s", error);
}

void input_open(Input *input, const char *path, KeptInputs *kept) {
    reset(input);
    input->descriptor = kept_inputs_open(kept, path);
    input->has_descriptor = input->descriptor >= 0;
    if (input->has_descriptor && fstat(input->descriptor, &input->stamp) == 0) {
        read_head(input);
    } else {
        fail(input, errno);
    }
    /* Numbers has also saved its documents as folders, and as zip archives of other parts. */
    struct stat status;
    if (file_type(path).kind == FILE_NUMBERS &&
        (slice_starts_with(input_head(input), "PK") ||
         (stat(path, &status) == 0 && S_ISDIR(status.st_mode)))) {
        input_open_refused(input, NUMBERS_ADVICE);
    }
}

void input_open_member(Input *input, zip_t *zip, zip_uint64_t index) {
    reset(input);
    input->member = zip_fopen_index(zip, index, 0);
    if (input->member) {
        read_head(input);
    } else {
        fail_in_zip(input, zip_get_error(zip));
    }
}

size_t input_read(Input *input, char *out, size_t size) {
    const Slice head = slice_from(input_head(input), input->head_given);
    const size_t from_head = head.length < size ? head.length : size;
    memcpy(out, head.data, from_head);
    input->head_given += from_head;
    return from_head + read_unpacked(input, out + from_head, size - from_head);
}

void input_close(Input *input) {
    unpacker_end(&input->unpacker);
    if (input->has_descriptor) {
        close(input->descriptor);
    }
    if (input->member) {
        zip_fclose(input->member);
    }
    input->has_descriptor = false;
    input->member = NULL;
}

void input_free(Input *input) {
    input_close(input);
    buffer_free(&input->raw);
}
