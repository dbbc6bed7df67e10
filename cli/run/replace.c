#include "cli/run/replace.h"

#include <errno.h>

enum { MOST_TRIES = 100 };

static ReplaceOutcome try_to_replace(const Replacement *replacement, const char *name,
                                     const char *path, const char *draft) {
    const Stamp seen = replacement->seen ? *replacement->seen : stamp_of(path);
    if (!target_is_unchanged(path, &seen)) {
        return REPLACE_CHANGED;
    }
    const Phrase loss = loss_find(replacement, name, draft);
    const bool loses = loss.text[0];
    if (loses && replacement->refusal) {
        complain("%s is not written: it would lose %s; %s", name, loss.text, replacement->refusal);
        return REPLACE_FAILED;
    }
    const Path spare = loses ? target_spare_name(path) : (Path){""};
    const int error = target_replace(path, &seen, draft, loses ? spare.text : NULL);
    if (error == TARGET_CHANGED) {
        return REPLACE_CHANGED;
    }
    if (error) {
        complain("cannot write %s%s%s: %s", name, loses ? " and keep the old file as " : "",
                 spare.text, strerror(error));
        return REPLACE_FAILED;
    }
    if (seen.st_nlink > 1) {
        complain("note: %s had other names (hard links), and those keep the old content", name);
    }
    if (loses) {
        complain("note: the new %s lacks what the old one held (%s), so that is kept as %s", name,
                 loss.text, spare.text);
    }
    return REPLACE_DONE;
}

ReplaceOutcome replace_file(const Replacement *replacement, const char *name, const char *draft) {
    Path path;
    const int error = target_find(name, &path);
    if (error) {
        complain("cannot write %s: %s", name, strerror(error));
        return REPLACE_FAILED;
    }
    /* A draft that was not made from the file can simply be compared with what is there now. */
    const unsigned most_tries = replacement->seen ? 1 : MOST_TRIES;
    ReplaceOutcome outcome = REPLACE_CHANGED;
    for (unsigned tries = 0; tries < most_tries && outcome == REPLACE_CHANGED; tries++) {
        outcome = try_to_replace(replacement, name, path.text, draft);
    }
    if (outcome == REPLACE_CHANGED && !replacement->tries_again) {
        complain("%s is not written: it changed while this command ran; run the command again",
                 name);
    }
    return outcome;
}

ReplaceOutcome replace_from_sink(const Replacement *replacement, Sink *sink) {
    if (!sink_close(sink, true)) {
        return REPLACE_FAILED;
    }
    if (!sink->is_draft) {
        return REPLACE_DONE;
    }
    const ReplaceOutcome outcome = replace_file(replacement, sink->name, temporary_file());
    temporary_remove_file();
    return outcome;
}

ReplaceOutcome replace_with_text(const Replacement *replacement, const char *name, Buffer *text) {
    Sink sink;
    if (sink_open(&sink, name) && text->failed) {
        sink.error = ENOMEM;
    }
    sink_write(&sink, buffer_slice(text));
    buffer_free(text);
    return replace_from_sink(replacement, &sink);
}
