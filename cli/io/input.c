/* Opening reads a first block, whose magic bytes tell whether it is compressed, and then the head
 * of the unpacked bytes, by which callers tell what they hold. Reading gives that head again, so
 * that nothing needs to seek and a pipe is as good as a file. */
#include "cli/io/input.h"

#include "cli/io/forms.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

enum { RAW_SIZE = 64 << 10 };

Phrase system_error(int number) {
    Phrase reason = {""};
    strerror_r(number, reason.text, sizeof reason.text);
    return reason;
}

static Phrase zip_problem(zip_error_t *error) {
    switch (zip_error_code_zip(error)) {
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP: return phrase("it has a password; unzip it first");
    case ZIP_ER_COMPNOTSUPP: return phrase("it is compressed in an unusual way; unzip it first");
    case ZIP_ER_MEMORY: return phrase("out of memory");
    default: return phrase("its zip data is damaged (%s)", zip_error_strerror(error));
    }
}

/* 0 at the end, and after a failure. */
static size_t read_once(Input *input, char *out, size_t size) {
    if (input->member) {
        /* libzip compares the checksum in the read that finds the end. */
        const zip_int64_t got = zip_fread(input->member, out, size);
        if (got < 0) {
            input->error = zip_problem(zip_file_get_error(input->member));
        }
        return got > 0 ? (size_t)got : 0;
    }
    ssize_t got = 0;
    do {
        got = read(input->descriptor, out, size);
    } while (got < 0 && errno == EINTR);
    if (got < 0) {
        input->error = system_error(errno);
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
        input->error = system_error(ENOMEM);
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
    Codec *const unpacker = &input->unpacker;
    size_t filled = 0;
    while (filled < size && !input->error.text[0]) {
        if (!input->unread.length) {
            refill(input, true);
        }
        if (input->error.text[0] || (!input->unread.length && !unpacker->in_member)) {
            break;
        }
        size_t made = size - filled;
        if (!codec_step(unpacker, &input->unread, out + filled, &made)) {
            input->error = unpacker->error;
        }
        filled += made;
    }
    return filled;
}

static size_t read_unpacked(Input *input, char *out, size_t size) {
    return input->unpacker.packing == PACKING_NONE ? read_plain(input, out, size)
                                                   : read_packed(input, out, size);
}

static void read_head(Input *input) {
    input->at_eof = false;
    refill(input, false);
    input->unpacker.packing = packing_of_head(input->unread);
    input->head_length = read_unpacked(input, input->head, sizeof input->head);
    const char *const refusal = FORMS[form_of_head(input_head(input))].refusal;
    if (refusal) {
        input_open_refused(input, refusal);
    }
}

static void reset(Input *input) {
    input_close(input);
    *input = (Input){
        .read_limit = input->read_limit, .at_eof = true, .raw = input->raw, .unread = slice_of("")};
}

void input_open_refused(Input *input, const char *error) {
    reset(input);
    set_error(&input->error, "%s", error);
}

void input_open(Input *input, const char *path, KeptInputs *kept) {
    reset(input);
    input->descriptor = kept_inputs_open(kept, path);
    input->has_descriptor = input->descriptor >= 0;
    if (input->has_descriptor && fstat(input->descriptor, &input->stamp) == 0) {
        read_head(input);
    } else {
        input->error = system_error(errno);
    }
    /* Numbers has also saved its documents as folders, and as zip archives of other parts. */
    if (form_of_name(path) == FORM_NUMBERS &&
        (slice_starts_with(input_head(input), "PK") || is_folder(path))) {
        input_open_refused(input, FORMS[FORM_NUMBERS].refusal);
    }
}

void input_open_member(Input *input, zip_t *zip, zip_uint64_t index) {
    reset(input);
    input->member = zip_fopen_index(zip, index, 0);
    if (input->member) {
        read_head(input);
    } else {
        input->error = zip_problem(zip_get_error(zip));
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
    codec_end(&input->unpacker);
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
