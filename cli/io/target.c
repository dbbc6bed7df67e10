/* The old file is locked from the last look at it until the rename. So of two runs that saw the
 * same file, one replaces it and the other finds it changed. */
#include "cli/io/target.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { MOST_LINKS = 40, BLOCK_SIZE = 32 << 10, MOST_LOCK_WAITS = 2000 };

Stamp stamp_of(const char *path) {
    Stamp stamp;
    return stat(path, &stamp) == 0 ? stamp : (Stamp){0};
}

bool is_folder(const char *path) {
    return S_ISDIR(stamp_of(path).st_mode);
}

Stamp stamp_of_holder(const char *path) {
    Path holder;
    Stamp stamp;
    snprintf(holder.text, sizeof holder.text, "%s", path);
    while (stat(holder.text, &stamp) != 0) {
        const size_t folder = path_folder(slice_of(holder.text)).length;
        if (errno != ENOTDIR || !folder) {
            return (Stamp){0};
        }
        holder.text[folder - 1] = '\0';
    }
    return stamp;
}

bool stamp_is_same_file(const Stamp *one, const Stamp *other) {
    return one->st_mode && one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

/* Unlike the time of the last write, that of the last change cannot be set back. */
bool target_is_unchanged(const char *path, const Stamp *seen) {
    const Stamp now = stamp_of(path);
    if (!now.st_mode && !seen->st_mode) {
        return true;
    }
    return stamp_is_same_file(&now, seen) && now.st_size == seen->st_size &&
           now.st_ctim.tv_sec == seen->st_ctim.tv_sec &&
           now.st_ctim.tv_nsec == seen->st_ctim.tv_nsec;
}

static int follow_links(Path *path) {
    for (unsigned links = 0; links < MOST_LINKS; links++) {
        char link[PATH_SIZE];
        const ssize_t length = readlink(path->text, link, sizeof link);
        if (length <= 0) {
            return 0;
        }
        const size_t start = link[0] == '/' ? 0 : path_folder(slice_of(path->text)).length;
        if (start + (size_t)length >= PATH_SIZE) {
            return ENAMETOOLONG;
        }
        snprintf(path->text + start, PATH_SIZE - start, "%.*s", (int)length, link);
    }
    return ELOOP;
}

int target_find(const char *name, Path *path) {
    if (snprintf(path->text, PATH_SIZE, "%s", name) >= PATH_SIZE) {
        return ENAMETOOLONG;
    }
    const int error = follow_links(path);
    const mode_t mode = stamp_of(name).st_mode;
    if (error || !mode) {
        return error;
    }
    if (!S_ISREG(mode)) {
        return S_ISDIR(mode) ? EISDIR : ENOTSUP;
    }
    if (!(mode & (S_IWUSR | S_IWGRP | S_IWOTH))) {
        return EACCES; /* root could write it, but someone marked it read-only */
    }
    return access(path->text, W_OK) == 0 ? 0 : errno;
}

bool target_starts_with(const char *path, const char *other) {
    FILE *const whole = fopen(path, "rb");
    FILE *const start = fopen(other, "rb");
    bool same = whole && start;
    for (size_t length = BLOCK_SIZE; same && length == BLOCK_SIZE;) {
        char blocks[2][BLOCK_SIZE];
        length = fread(blocks[0], 1, BLOCK_SIZE, start);
        same = !ferror(start) && fread(blocks[1], 1, length, whole) == length &&
               memcmp(blocks[0], blocks[1], length) == 0;
    }
    if (whole) {
        fclose(whole);
    }
    if (start) {
        fclose(start);
    }
    return same;
}

Path target_spare_name(const char *path) {
    const off_t size = stamp_of(path).st_size;
    for (unsigned number = 1;; number++) {
        Path spare;
        Stamp taken;
        snprintf(spare.text, sizeof spare.text, "%s.~%u~", path, number);
        if (lstat(spare.text, &taken) != 0 || (S_ISREG(taken.st_mode) && taken.st_size == size &&
                                               target_starts_with(spare.text, path))) {
            return spare;
        }
    }
}

/* Unlike a rename, a link fails if another run has made the file meanwhile. Some file systems have
 * no links. */
static int make_new(const char *path, const char *draft) {
    const mode_t mask = umask(0);
    umask(mask);
    chmod(draft, 0666 & ~mask);
    if (link(draft, path) == 0) {
        unlink(draft);
        return 0;
    }
    if (errno == EEXIST) {
        return TARGET_CHANGED;
    }
    return rename(draft, path) == 0 ? 0 : errno;
}

/* The draft gets the old file's mode, and its owner and group as far as the user may give them. It
 * must be on the disk before the old content goes. */
static int take_over(const char *draft, const Stamp *old) {
    const int descriptor = open(draft, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    if (fchown(descriptor, old->st_uid, old->st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, old->st_gid) != 0) {
        errno = 0; /* the file is then the user's own */
    }
    fchmod(descriptor, old->st_mode & 0777);
    const int error = fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
    close(descriptor);
    return error;
}

/* Another run holds the lock only for a moment. An editor may hold it for hours, and some file
 * systems have no locks, so the wait is bounded and a failure is none. */
static void lock(int descriptor) {
    const struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    const struct timespec millisecond = {.tv_nsec = 1000000};
    for (unsigned waits = 0; waits < MOST_LOCK_WAITS; waits++) {
        if (fcntl(descriptor, F_SETLK, &whole) == 0 || (errno != EACCES && errno != EAGAIN)) {
            return;
        }
        nanosleep(&millisecond, NULL);
    }
}

/* With a link, the file is never missing; without, it is for a moment. */
static int swap(const char *path, const char *draft, const char *spare) {
    const bool moves = spare && !stamp_of(spare).st_mode;
    if (moves && link(path, spare) != 0 && (errno == EEXIST || rename(path, spare) != 0)) {
        return errno;
    }
    if (rename(draft, path) == 0) {
        return 0;
    }
    const int error = errno;
    if (moves && rename(spare, path) == 0) {
        unlink(spare); /* a rename between two links to one file leaves both */
    }
    return error;
}

int target_replace(const char *path, const Stamp *seen, const char *draft, const char *spare) {
    if (!seen->st_mode) {
        return make_new(path, draft);
    }
    int error = take_over(draft, seen);
    if (error) {
        return error;
    }
    const int descriptor = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return errno == ENOENT ? TARGET_CHANGED : errno;
    }
    lock(descriptor);
    error = target_is_unchanged(path, seen) ? swap(path, draft, spare) : TARGET_CHANGED;
    close(descriptor);
    return error;
}

void make_folder(const char *folder) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/", folder);
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path.text, 0777);
        *slash = '/';
    }
}
