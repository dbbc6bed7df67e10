/* The walk gives paths, and the first bytes tell whether a file is a zip archive. An archive that
 * is an office document is one input, a workbook. Any other is searched like a folder, with the
 * same rules for which members are taken. */
#include "cli/io/files.h"

#include "cli/import/import.h"

#include <errno.h>
#include <sys/stat.h>

static const char *current_path(Files *files) {
    const char *const path = buffer_text(&files->path);
    files->failed |= files->path.failed;
    return path;
}

/* Shortens "week.zip/r1.pgn" to the file that it starts with, and returns the rest; or NULL. */
static const char *split_member_path(Files *files, const char *whole) {
    struct stat status;
    if (!strchr(whole, '/') || stat(whole, &status) == 0 || errno != ENOTDIR) {
        return NULL;
    }
    for (const char *slash = strchr(whole + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        buffer_add(buffer_cleared(&files->path), (Slice){whole, (size_t)(slash - whole)});
        if (S_ISREG(stamp_of(current_path(files)).st_mode) &&
            form_of_name(current_path(files)) == FORM_ARCHIVE) {
            return slash + 1;
        }
    }
    buffer_add_text(buffer_cleared(&files->path), whole);
    return NULL;
}

static void open_path(Files *files, const char *path) {
    buffer_add_text(buffer_cleared(&files->path), path);
    files->is_member = false;
    files->named_member = NULL;
    if (files->walk->error) {
        input_open_refused(&files->input, system_error(files->walk->error).text);
        return;
    }
    if (paths_is_named(files->walk)) {
        files->named_member = split_member_path(files, path);
    }
    input_open(&files->input, current_path(files), files->walk->inputs->kept);
}

static bool takes_member(Files *files, const ZipMember *member) {
    files->path.length = files->archive_path_length;
    buffer_printf(&files->path, "/%s", member->name);
    current_path(files);
    if (files->failed) {
        return false;
    }
    if (files->named_member) {
        return strcmp(member->name, files->named_member) == 0;
    }
    return paths_takes_member(files->walk, files->path.data);
}

/* An archive that the user named is never passed over in silence. */
static void refuse_fruitless_archive(Files *files) {
    files->path.length = files->archive_path_length;
    files->is_member = false;
    if (files->named_member) {
        buffer_printf(&files->path, "/%s", files->named_member);
        input_open_refused(&files->input, "the zip archive has no such member");
    } else if (!files->archive.members.count) {
        input_open_refused(&files->input, "it is an empty zip archive");
    } else {
        input_open_refused(&files->input,
                           "the zip archive holds no file of the kind that is "
                           "sought; --include takes others, as in --include '*.csv'");
    }
}

/* False if there is nothing more to open in the archive, which is then closed. */
static bool open_member(Files *files) {
    ZipArchive *const archive = &files->archive;
    while (files->next_member < archive->members.count) {
        const ZipMember *const member = &archive->members.items[files->next_member++];
        files->bytes_before += member->packed_size;
        if (takes_member(files, member)) {
            input_open_member(&files->input, archive->zip, member->index);
            files->is_member = true;
            files->must_yield = false;
            return true;
        }
    }
    const bool is_fruitless = files->must_yield;
    if (is_fruitless) {
        refuse_fruitless_archive(files);
    }
    files->must_yield = false;
    zip_archive_close(archive);
    return is_fruitless;
}

/* True if the current input is a zip archive whose members are to take its place. */
static bool enter_archive(Files *files) {
    enum { SIGNATURE_SIZE = 4 };
    Input *const input = &files->input;
    const Form form = form_of_name(current_path(files));
    if (!zip_archive_is_likely(input_head(input))) {
        const bool must_be_zip = form == FORM_ARCHIVE || form == FORM_WORKBOOK;
        if (must_be_zip && input->head_length < SIGNATURE_SIZE && !input->error.text[0]) {
            input_open_refused(input, "it is empty or cut off");
        }
        return false;
    }
    ZipArchive opened;
    if (!zip_archive_open(&opened, input)) {
        files->failed |= opened.failed;
        input_open_refused(input, opened.error.text);
    } else if (form == FORM_WORKBOOK || workbook_is_likely(opened.zip)) {
        files->workbook = opened;
        return false;
    } else if (files->is_member) {
        input_open_refused(input, "it is a zip archive inside another; unzip the outer one");
    } else {
        files->archive = opened;
        files->archive_path_length = files->path.length;
        files->next_member = 0;
        files->must_yield = paths_is_named(files->walk);
        return true;
    }
    zip_archive_close(&opened);
    return false;
}

static void close_current(Files *files) {
    zip_archive_close(&files->workbook);
    input_close(&files->input);
}

bool files_next(Files *files) {
    files->bytes_before += files->input.bytes_read;
    files->input.bytes_read = 0;
    do {
        close_current(files);
        if (!files->archive.zip || !open_member(files)) {
            const char *const path = paths_next(files->walk);
            files->failed |= files->walk->failed;
            if (!path) {
                return false;
            }
            open_path(files, path);
        }
    } while (enter_archive(files));
    return !files->failed;
}

bool files_are_done(const Files *files) {
    const bool has_members =
        files->archive.zip && files->next_member < files->archive.members.count;
    return !has_members && paths_are_done(files->walk);
}

void files_free(Files *files) {
    close_current(files);
    zip_archive_close(&files->archive);
    input_free(&files->input);
    buffer_free(&files->path);
}
