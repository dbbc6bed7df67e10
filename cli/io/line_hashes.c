/* The facts are from src/fingerprints.ts of github/codeql-action. A file's bytes are taken for
 * UTF-8, even if they are compressed or in another encoding, and become UTF-16 units. Spaces and
 * tabs are dropped, and each line end becomes LF. After the last unit come 0xffff and then zeros.
 * A line's hash is the 100 units from its start, read as a number in base 37, modulo 2^64. */
#include "cli/io/line_hashes.h"

#include "rules/archive/hash_set.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { WINDOW = 100, BASE = 37, END_OF_FILE = 0xffff, REPLACEMENT = 0xfffd, BLOCK_SIZE = 16 << 10 };

/* One reading of a file, for the lines that are wanted of it. */
typedef struct {
    LineHash *const *wanted; /* those still to come, in the order of the file */
    size_t left;
    Index *hashes;    /* of the wanted lines */
    uint64_t *counts; /* how many lines had each of those */
    bool failed;

    uint64_t line; /* the last that was hashed */
    uint64_t hash; /* of the window */
    uint64_t leaving_weight;
    uint16_t window[WINDOW];
    size_t oldest;
    bool after_cr;

    uint32_t partial;    /* the bits of a character that is not complete */
    int bytes_due;       /* to complete it */
    uint8_t least, most; /* that its next byte may be */
} Scan;

static void meet_line(Scan *scan) {
    scan->line++;
    const bool is_wanted = scan->left && scan->wanted[0]->line == scan->line;
    const size_t number = is_wanted ? hash_set_add(scan->hashes, scan->hash)
                                    : hash_set_find(scan->hashes, scan->hash);
    if (number == INDEX_NONE) {
        scan->failed |= is_wanted;
        return;
    }
    scan->counts[number]++;
    for (; scan->left && scan->wanted[0]->line == scan->line; scan->wanted++, scan->left--) {
        scan->wanted[0]->hash = scan->hash;
        scan->wanted[0]->count = scan->counts[number];
    }
}

/* When a line end leaves the window, that holds the start of the next line. */
static inline void add_unit(Scan *scan, uint32_t unit) {
    const uint16_t leaving = scan->window[scan->oldest];
    scan->window[scan->oldest] = (uint16_t)unit;
    scan->oldest = scan->oldest + 1 < WINDOW ? scan->oldest + 1 : 0;
    scan->hash = scan->hash * BASE + unit - leaving * scan->leaving_weight;
    if (leaving == '\n') {
        meet_line(scan);
    }
}

static inline void add_character(Scan *scan, uint32_t code) {
    if (code > 0xffff) {
        add_unit(scan, 0xd800 + ((code - 0x10000) >> 10));
        add_unit(scan, 0xdc00 + (code & 0x3ff));
    } else if (code != ' ' && code != '\t' && !(code == '\n' && scan->after_cr)) {
        add_unit(scan, code == '\r' ? '\n' : code);
    }
    scan->after_cr = code == '\r';
}

/* The limits of the second byte shut out overlong forms, surrogates and what is past Unicode. */
static void begin_character(Scan *scan, uint8_t lead) {
    scan->bytes_due = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    scan->partial = lead & (0x3fU >> scan->bytes_due);
    scan->least = lead == 0xe0 ? 0xa0 : 0x80;
    scan->least = lead == 0xf0 ? 0x90 : scan->least;
    scan->most = lead == 0xed ? 0x9f : 0xbf;
    scan->most = lead == 0xf4 ? 0x8f : scan->most;
}

/* JavaScript makes one U+FFFD of a character that breaks off, where utf8_next makes one of each of
 * its bytes. */
static void add_byte(Scan *scan, uint8_t byte) {
    if (scan->bytes_due && byte >= scan->least && byte <= scan->most) {
        scan->partial = scan->partial << 6 | (byte & 0x3fU);
        scan->least = 0x80;
        scan->most = 0xbf;
        if (--scan->bytes_due == 0) {
            add_character(scan, scan->partial);
        }
        return;
    }
    if (scan->bytes_due) {
        scan->bytes_due = 0;
        add_character(scan, REPLACEMENT);
    }
    if (byte >= 0xc2 && byte <= 0xf4) {
        begin_character(scan, byte);
    } else {
        add_character(scan, byte < 0x80 ? byte : REPLACEMENT);
    }
}

static void add_end(Scan *scan) {
    if (scan->bytes_due) {
        add_character(scan, REPLACEMENT);
    }
    add_unit(scan, END_OF_FILE);
    for (int i = 1; i < WINDOW; i++) {
        add_unit(scan, 0);
    }
}

/* Reads no further than the last wanted line needs. */
static void scan_file(Scan *scan, int descriptor) {
    scan->leaving_weight = 1;
    for (int i = 0; i < WINDOW; i++) {
        scan->leaving_weight *= BASE;
    }
    add_unit(scan, '\n');
    uint8_t block[BLOCK_SIZE];
    ssize_t length = 1;
    for (off_t offset = 0; length > 0 && scan->left && !scan->failed; offset += length) {
        do {
            length = pread(descriptor, block, sizeof block, offset);
        } while (length < 0 && errno == EINTR);
        for (ssize_t i = 0; i < length; i++) {
            add_byte(scan, block[i]);
        }
    }
    if (length == 0) {
        add_end(scan);
    }
}

/* The first reading learns the wanted hashes, and the second counts the lines that share them. So
 * memory grows with the findings, and not with the file. */
static bool hash_file(const char *path, LineHash *const *wanted, size_t count) {
    struct stat status;
    const bool is_regular = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    const int descriptor = is_regular ? open(path, O_RDONLY) : -1;
    if (descriptor < 0) {
        return true;
    }
    Index hashes = {0};
    bool had_memory = true;
    for (int reading = 0; reading < 2 && had_memory; reading++) {
        /* A file that changes between the readings may bring new hashes in each. */
        uint64_t *const counts = calloc(2 * count, sizeof *counts);
        Scan scan = {.wanted = wanted, .left = count, .hashes = &hashes, .counts = counts};
        if (counts) {
            scan_file(&scan, descriptor);
        }
        had_memory = counts && !scan.failed;
        free(counts);
    }
    index_free(&hashes);
    close(descriptor);
    return had_memory;
}

static int by_place(const void *one, const void *other) {
    const LineHash *const a = *(LineHash *const *)one;
    const LineHash *const b = *(LineHash *const *)other;
    if (a->file != b->file) {
        return a->file < b->file ? -1 : 1;
    }
    return (a->line > b->line) - (a->line < b->line);
}

bool line_hashes_ask(LineHashes *hashes, Slice path, uint64_t line) {
    const LineHash wanted = {.file = index_add(&hashes->paths, path), .line = line};
    return wanted.file != INDEX_NONE && ARRAY_PUSH(hashes->lines, wanted);
}

bool line_hashes_compute(LineHashes *hashes) {
    const size_t count = hashes->lines.count;
    LineHash **const sorted = (LineHash **)calloc(count + 1, sizeof(LineHash *));
    if (!sorted) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        sorted[i] = &hashes->lines.items[i];
    }
    qsort((void *)sorted, count, sizeof(LineHash *), by_place);
    Buffer path = {0};
    bool had_memory = true;
    for (size_t start = 0, end = 0; start < count && had_memory; start = end) {
        while (end < count && sorted[end]->file == sorted[start]->file) {
            end++;
        }
        buffer_add(buffer_cleared(&path), index_text(&hashes->paths, sorted[start]->file));
        had_memory = hash_file(buffer_text(&path), sorted + start, end - start) && !path.failed;
    }
    buffer_free(&path);
    free((void *)sorted);
    return had_memory;
}

void line_hashes_free(LineHashes *hashes) {
    index_free(&hashes->paths);
    free(hashes->lines.items);
}
