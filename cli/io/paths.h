/* The files that the paths on the command line stand for, found one at a time. */
#ifndef ALICEPGN_CLI_IO_PATHS_H
#define ALICEPGN_CLI_IO_PATHS_H

#include "cli/io/forms.h"
#include "cli/io/kept_inputs.h"
#include "cli/io/target.h"
#include "parser/text/index.h"
#include "rules/verdict/judge_options.h"

#include <dirent.h>

typedef ARRAY(const char *) Strings;

/* What to read, and how. */
typedef struct {
    Strings paths;
    Strings excludes;
    Strings includes;     /* what a folder search takes besides its usual files */
    const FormInfo *form; /* that all are read as; NULL to tell each file's own */
    const char *encoding;
    const JudgeOptions *judge; /* by which a dump's moves are replayed; may be NULL */
    KeptInputs *kept;          /* set by a command that reads its inputs twice; else NULL */
    Stamp output;              /* this run writes these two, so folder searches pass over them */
    Stamp baseline;
    /* For `publish`. A search takes every form that a score sheet has, and even a pattern of the
     * shell does not make a sheet of the output or the results. */
    bool takes_sheets;
    Stamp results;
} Inputs;

typedef struct {
    struct dirent **entries;
    int count;
    int next;
    size_t path_length;
} Folder;

/* Start from a zeroed one with `inputs` set. */
typedef struct {
    const Inputs *inputs;
    size_t next_path;
    ARRAY(Folder) folders; /* those being searched, outermost first */
    Buffer path;
    Buffer glob; /* these two are scratch */
    Buffer subject;
    int error;                   /* why the current path cannot be searched or looked at; or 0 */
    Index met;                   /* the device and inode of each file and folder that was taken */
    Index named;                 /* the paths of the command line that were taken as files */
    uint64_t passed[FORM_COUNT]; /* files that searches did not take */
    bool failed;                 /* for lack of memory */
} PathWalk;

/* NULL after the last; the text holds until the next call. */
const char *paths_next(PathWalk *walk);
/* Whether the current path comes from the command line, and not from a search. */
bool paths_is_named(const PathWalk *walk);
/* Whether paths_next is sure to return NULL. */
bool paths_are_done(const PathWalk *walk);
/* Whether the search of an archive takes this member; if not, it is counted. */
bool paths_takes_member(PathWalk *walk, const char *path);
void paths_free(PathWalk *walk);
/* The size of all the files; 0 if one has none, as a pipe has not. */
uint64_t paths_total_size(const Inputs *inputs);

#endif
