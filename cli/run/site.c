/* The last line of the page is a seal: a hash of games.pgn as it was written, and one of the place
 * of each sheet that went into it. It shows later whether that file is still a mere copy of sheets.
 */
#include "cli/run/site.h"

#include "cli/output/unicode.h"
#include "cli/run/run.h"
#include "rules/archive/facts.h"
#include "rules/archive/hash_set.h"
#include "rules/event/event_tags.h"

#include <inttypes.h>

typedef struct {
    Publication *publication;
    Index vouched;
    Buffer scratch;
} Renewal;

/* Empty if the file cannot be read, or is larger than any that is written here. */
static Buffer read_whole(const char *path) {
    enum { BLOCK = 64 << 10, MOST_BYTES = 1 << 30 };
    Buffer text = {0};
    const Stamp stamp = stamp_of(path);
    FILE *const file =
        S_ISREG(stamp.st_mode) && stamp.st_size < MOST_BYTES ? fopen(path, "rb") : NULL;
    for (size_t length = 1; file && length && buffer_reserve(&text, BLOCK); text.length += length) {
        length = fread(text.data + text.length, 1, BLOCK, file);
    }
    if (file) {
        fclose(file);
    }
    return text;
}

static const char SEAL_START[] = "<!-- made of:";

static Phrase seal_word(uint64_t hash) {
    return phrase(" %016" PRIx64, hash);
}

/* A sheet goes by its file's own name, so that its folder may move. */
static void add_seal(Buffer *out, const Buffer *games, const Publication *publication) {
    buffer_printf(out, "%s%s", SEAL_START, seal_word(slice_hash(buffer_slice(games))).text);
    for (size_t i = 0; i < publication->sheets.count; i++) {
        const ScoreSheet *const sheet = &publication->sheets.items[i];
        const char *const slash = strrchr(sheet->file.data, '/');
        const uint64_t file = slice_hash(slice_of(slash ? slash + 1 : sheet->file.data));
        if (!sheet->is_no_game && record_has_moves(&sheet->kept.record)) {
            buffer_add_text(out, seal_word(identity_mix(file, sheet->number)).text);
        }
    }
    buffer_add_text(out, " -->\n");
}

/* Whether nobody has edited games.pgn, and all of its sheets were read again. */
static bool is_mere_copy(const Site *site, const Publication *publication) {
    Buffer games = read_whole(site->games.text);
    Buffer page = read_whole(site->page.text);
    Buffer due = {0};
    Index words = {0};
    add_seal(&due, &games, publication);
    for (Slice rest = buffer_slice(&due); rest.length;) {
        index_add(&words, text_next_word(&rest));
    }
    Slice seal = slice_of("");
    for (Slice rest = buffer_slice(&page); rest.length;) {
        seal = text_next_item(&rest, '\n');
    }
    bool is = !games.failed && !page.failed && slice_starts_with(seal, SEAL_START);
    while (is && seal.length) {
        is = index_find(&words, text_next_word(&seal)) != INDEX_NONE;
    }
    index_free(&words);
    buffer_free(&due);
    buffer_free(&games);
    buffer_free(&page);
    return is;
}

/* Only a published file has our own tags. */
static bool was_published(const Site *site) {
    Buffer games = read_whole(site->games.text);
    const bool was = slice_contains_nocase(
        buffer_slice(&games), phrase("[%s \"", EVENT_TAG_NAMES[EVENT_TAG_POINTS]).text);
    buffer_free(&games);
    return was;
}

static bool name_file(Path *path, const char *folder, const char *name) {
    const char *const slash = slice_ends_with_nocase(slice_of(folder), "/") ? "" : "/";
    const int length = snprintf(path->text, sizeof path->text, "%s%s%s", folder, slash, name);
    return length > 0 && (size_t)length < sizeof path->text;
}

bool site_open(Site *site, const Options *options) {
    const char *const folder = options->values[OPTION_OUTPUT];
    site->options = options;
    if (!name_file(&site->games, folder, "games.pgn") ||
        !name_file(&site->page, folder, "index.html")) {
        return complain("the name of the folder is too long");
    }
    if (stamp_of(folder).st_mode && !is_folder(folder)) {
        return complain("%s is a file; -o takes the folder for games.pgn and index.html", folder);
    }
    const Stamp games = stamp_of(site->games.text);
    if (games.st_size && destination_is_input(options, &games) && !was_published(site)) {
        return complain("%s is not written: it is one of the inputs; publish to another folder",
                        site->games.text);
    }
    return true;
}

static bool vouch_if_renewed(void *state, Game *game) {
    Renewal *const renewal = state;
    if (publication_renews(renewal->publication, game->record)) {
        const GameDigest digest =
            facts_digest(game->record, game->verdict, unicode_fold, &renewal->scratch);
        hash_set_add(&renewal->vouched, digest.whole);
    }
    return true;
}

bool site_write(const Site *site, Publication *publication, Buffer *games, Buffer *page) {
    const char *name = site->games.text;
    Renewal renewal = {.publication = publication};
    if (is_mere_copy(site, publication)) { /* a failure only keeps the old file */
        const Inputs old = {.paths = {&name, 1, 1}, .judge = &site->options->reading.judge};
        read_silently(&old, vouch_if_renewed, &renewal);
    }
    add_seal(page, games, publication);
    games->failed |= page->failed;
    make_folder(site->options->values[OPTION_OUTPUT]);
    const Replacement of_games = {site->options, .vouched = &renewal.vouched, .is_games = true};
    const Replacement of_page = {.options = site->options};
    const bool done = replace_with_text(&of_games, name, games) == REPLACE_DONE &&
                      replace_with_text(&of_page, site->page.text, page) == REPLACE_DONE;
    buffer_free(page);
    index_free(&renewal.vouched);
    buffer_free(&renewal.scratch);
    return done;
}
