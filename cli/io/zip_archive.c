/* A zip archive lists its members at its end, so libzip needs to seek. It gets the file itself if
 * that is possible, and otherwise a copy in memory.
 *
 * A checksum guards each member's content, but none guards its name: damage could turn "r1.pgn"
 * into a name that is passed over. Each name is stored twice, in the list and before the content,
 * and libzip compares the two in its strict mode. That mode also refuses sound archives, such as
 * those that `zip` writes to a pipe, so for an archive that it refuses the names alone are compared
 * here. */
#include "cli/io/zip_archive.h"

#include "parser/text/index.h"
#include "parser/text/text.h"
#include "rules/verdict/order.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_MEGABYTES_HELD = 512, BLOCK_SIZE = 64 << 10 };

static const char MEMBER_SIGNATURE[] = "PK\3\4";

bool zip_archive_is_likely(Slice head) {
    return slice_starts_with(head, MEMBER_SIGNATURE) || slice_starts_with(head, "PK\5\6");
}

static bool refuse_damage(ZipArchive *archive, const char *problem) {
    return set_error(&archive->error, "its zip data is damaged or cut off (%s)", problem);
}

/* The size of the input if it is a whole, uncompressed file; otherwise 0. */
static size_t seekable_size(const Input *input) {
    struct stat status;
    const bool seekable = input->has_descriptor && input->unpacker.packing == PACKING_NONE &&
                          fstat(input->descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
                          lseek(input->descriptor, 0, SEEK_CUR) == (off_t)input->bytes_read;
    return seekable ? (size_t)status.st_size : 0;
}

static bool hold_in_memory(ZipArchive *archive, Input *input) {
    Buffer *const bytes = &archive->bytes;
    for (size_t got = BLOCK_SIZE; got == BLOCK_SIZE && buffer_reserve(bytes, BLOCK_SIZE);) {
        got = input_read(input, bytes->data + bytes->length, BLOCK_SIZE);
        bytes->length += got;
        if (bytes->length > (size_t)MAX_MEGABYTES_HELD << 20) {
            set_error(&archive->error,
                      "a zip archive that is not a plain file is limited to %d MB; save it as one",
                      MAX_MEGABYTES_HELD);
            return false;
        }
    }
    archive->failed |= bytes->failed;
    archive->error = input->error;
    return !archive->failed && !archive->error.text[0];
}

static zip_source_t *source_of_file(int descriptor, zip_error_t *error) {
    const int copy = dup(descriptor);
    FILE *const file = copy < 0 ? NULL : fdopen(copy, "rb");
    zip_source_t *const source = file ? zip_source_filep_create(file, 0, -1, error) : NULL;
    if (!file) {
        zip_error_set(error, ZIP_ER_OPEN, errno);
    }
    if (file && !source) {
        fclose(file);
    } else if (!file && copy >= 0) {
        close(copy);
    }
    return source;
}

static bool open_zip(ZipArchive *archive, const Input *input, int flags) {
    const Buffer *const bytes = &archive->bytes;
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *const source =
        bytes->length ? zip_source_buffer_create(bytes->data, bytes->length, 0, &error)
                      : source_of_file(input->descriptor, &error);
    archive->zip = source ? zip_open_from_source(source, ZIP_RDONLY | flags, &error) : NULL;
    archive->error.text[0] = '\0';
    if (!archive->zip) {
        const bool lacks_list = zip_error_code_zip(&error) == ZIP_ER_NOZIP;
        refuse_damage(archive,
                      lacks_list ? "its list of contents is missing" : zip_error_strerror(&error));
        zip_source_free(source);
    }
    zip_error_fini(&error);
    return archive->zip != NULL;
}

/* Collects the name after everything that looks like the header of a member. */
static void collect_header_names(Index *names, Slice bytes) {
    enum { NAME_LENGTH_AT = 26, NAME_AT = 30, LONGEST_NAME = 4096 };
    while (bytes.length >= NAME_AT) {
        size_t step = 1;
        if (slice_starts_with(bytes, MEMBER_SIGNATURE)) {
            const unsigned char *const field = (const unsigned char *)bytes.data + NAME_LENGTH_AT;
            const size_t length = field[0] | (size_t)field[1] << 8;
            if (length <= LONGEST_NAME && NAME_AT + length <= bytes.length) {
                index_add(names, (Slice){bytes.data + NAME_AT, length});
                step = NAME_AT + length;
            }
        }
        bytes = slice_from(bytes, step + text_find_char(slice_from(bytes, step), 'P'));
    }
}

static bool names_agree(ZipArchive *archive, Slice bytes) {
    Index names = {0};
    collect_header_names(&names, bytes);
    bool agree = true;
    const zip_int64_t count = zip_get_num_entries(archive->zip, 0);
    for (zip_int64_t i = 0; i < count && agree; i++) {
        const char *const name = zip_get_name(archive->zip, (zip_uint64_t)i, ZIP_FL_ENC_RAW);
        agree = name && index_find(&names, slice_of(name)) != INDEX_NONE;
    }
    archive->failed |= names.failed;
    index_free(&names);
    return agree || refuse_damage(archive, "its list of contents is wrong");
}

static bool open_leniently(ZipArchive *archive, const Input *input, size_t file_size) {
    if (!open_zip(archive, input, 0)) {
        return false;
    }
    if (!file_size) {
        return names_agree(archive, buffer_slice(&archive->bytes));
    }
    void *const mapped = mmap(NULL, file_size, PROT_READ, MAP_PRIVATE, input->descriptor, 0);
    if (mapped == MAP_FAILED) {
        return refuse_damage(archive, "its list of contents is in doubt");
    }
    const bool agree = names_agree(archive, (Slice){mapped, file_size});
    munmap(mapped, file_size);
    return agree;
}

static int by_name(const void *left, const void *right) {
    const ZipMember *const one = left;
    const ZipMember *const other = right;
    return order_then(strcmp(one->name, other->name), compare_numbers(one->index, other->index));
}

static bool list_members(ZipArchive *archive) {
    const zip_int64_t count = zip_get_num_entries(archive->zip, 0);
    for (zip_int64_t i = 0; i < count && !archive->failed; i++) {
        zip_stat_t status;
        if (zip_stat_index(archive->zip, (zip_uint64_t)i, 0, &status) != 0) {
            return refuse_damage(archive, zip_strerror(archive->zip));
        }
        if (!slice_ends_with_nocase(slice_of(status.name), "/")) {
            const ZipMember member = {status.name, status.index, status.comp_size};
            archive->failed |= !ARRAY_PUSH(archive->members, member);
        }
    }
    ARRAY_SORT(archive->members, by_name);
    return !archive->failed;
}

bool zip_archive_open(ZipArchive *archive, Input *input) {
    *archive = (ZipArchive){0};
    const size_t file_size = seekable_size(input);
    if (!file_size && !hold_in_memory(archive, input)) {
        return false;
    }
    return (open_zip(archive, input, ZIP_CHECKCONS) || open_leniently(archive, input, file_size)) &&
           list_members(archive);
}

void zip_archive_close(ZipArchive *archive) {
    if (archive->zip) {
        zip_discard(archive->zip);
    }
    buffer_free(&archive->bytes);
    free(archive->members.items);
    *archive = (ZipArchive){0};
}
