#include "cli/io/temporary.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

static char file_path[PATH_SIZE];
static atomic_bool file_exists;
static char folder_path[PATH_SIZE];
static atomic_bool folder_exists;
static atomic_size_t files_in_folder;

/* A signal handler calls this, so it cannot use snprintf. The digits run backwards, which is as
 * good for a name. */
static Path numbered_path(size_t number) {
    Path path = {""};
    size_t length = strlen(folder_path);
    memcpy(path.text, folder_path, length);
    path.text[length++] = '/';
    do {
        path.text[length++] = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    return path;
}

void temporary_remove_folder(void) {
    if (folder_exists) {
        for (size_t number = 0; number < files_in_folder; number++) {
            unlink(numbered_path(number).text);
        }
        rmdir(folder_path);
        folder_exists = false;
    }
}

void temporary_remove_file(void) {
    if (file_exists) {
        unlink(file_path);
        file_exists = false;
    }
}

static void end_by_signal(int number) {
    temporary_remove_file();
    temporary_remove_folder();
    signal(number, SIG_DFL);
    raise(number);
}

void temporary_catch_signals(void) {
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

int temporary_open(Slice folder) {
    if (snprintf(file_path, sizeof file_path, "%.*s.alicepgn-XXXXXX", (int)folder.length,
                 folder.data) >= PATH_SIZE) {
        errno = ENAMETOOLONG;
        return -1;
    }
    file_exists = true; /* before it does, so that no signal can come in between */
    const int descriptor = mkstemp(file_path);
    file_exists = descriptor >= 0;
    return descriptor;
}

const char *temporary_file(void) {
    return file_path;
}

int temporary_make_folder(const char *parent) {
    if (snprintf(folder_path, sizeof folder_path, "%s/.alicepgn-XXXXXX", parent) >= PATH_SIZE) {
        return ENAMETOOLONG;
    }
    folder_exists = true;
    folder_exists = mkdtemp(folder_path) != NULL;
    return folder_exists ? 0 : errno;
}

Path temporary_numbered(size_t number) {
    if (number >= files_in_folder) {
        files_in_folder = number + 1;
    }
    return numbered_path(number);
}
