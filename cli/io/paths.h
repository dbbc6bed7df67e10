/* The files that the paths on the command line stand for, found one at a time. */
#ifndef ALICEPGN_CLI_IO_PATHS_H
#define ALICEPGN_CLI_IO_PATHS_H

#include "cli/io/file_kind.h"
#include "rules/judge/judge_options.h"

#include <dirent.h>
#include <sys/types.h>

typedef ARRAY(const char *) Strings;

typedef struct {
    dev_t device;
    ino_t inode;
} FileId;

typedef ARRAY(FileId) FileIds;

/* What to read, and how. */
typedef struct {
    Strings paths;
    Strings excludes;
    Strings includes; /* what a folder search takes besides its usual files */
    Format format;
    DumpForm dump; /* the inputs are dumps, whatever `format` says */
    const char *encoding;
    const JudgeOptions *judge; /* by which a dump's moves are replayed; may be NULL */
    FileIds outputs; /* what this run writes, which folder searches pass over */
} Inputs;

typedef struct {
    struct dirent **entries;
    int count;
    int next;
    size_t path_length;
    dev_t device;
    ino_t inode;
} Folder;

/* Start from a zeroed one with `inputs` set. */
typedef struct {
    const Inputs *inputs;
    size_t next_path;
    ARRAY(Folder) folders; /* those being searched, outermost first */
    Buffer path;
    int error; /* why the current path, a folder, cannot be searched; or 0 */
    uint64_t tables_passed;
    uint64_t passed[FILE_KIND_COUNT]; /* files that searches did not take */
} PathWalk;

/* NULL after the last; the text holds until the next call. */
const char *paths_next(PathWalk *walk);
void paths_free(PathWalk *walk);
/* By the extension, under any suffix of compression. */
Format paths_format(const char *path);
/* The size of all the files; 0 if one has none, as a pipe has not. */
uint64_t paths_total_size(const Inputs *inputs);

#endif
