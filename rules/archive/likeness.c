/* Two names are the same if their keys are. They are probably one if each word of one has a partner
 * of its own in the other, in any order: the same word, an initial or a beginning of it, or, once,
 * the word with a slip. One of the pairs must say enough by itself, and what has digits must agree.
 *
 * Fingerprints are made of single words, so that a caller need not try all pairs of names. */
#include "rules/archive/likeness.h"

#include "parser/text/text.h"
#include "rules/archive/identity.h"

/* Shorter words differ in one letter too easily, as "Li" and "Lu" do. "Ada" and "Ida" are taken for
 * one only beside a word that agrees. */
enum { SHORTEST_SLIPPED_WORD = 3, SHORTEST_SLIPPED_ALONE = 5, SHORTEST_BEGINNING = 3 };

/* Only a comma tells. */
typedef enum { ROLE_UNKNOWN, ROLE_SURNAME, ROLE_GIVEN } NameRole;

typedef struct {
    uint32_t letters[LONGEST_NAME_WORD];
    size_t length;
    uint64_t sound; /* a hash that is equal for other transcriptions */
    NameRole role;
    bool has_partner;
} NameWord;

typedef struct {
    NameWord words[MOST_NAME_WORDS];
    size_t count;
    size_t partners;
    uint64_t numbered; /* a hash of the words with digits, which are not among `words` */
    Slice aside;       /* a rating or a club, from its bracket on */
} Name;

/* "Engine 1.12" keeps its full stop, which sets it apart from "Engine 12.1". */
static void add_words(Buffer *out, Slice text) {
    for (size_t i = 0; i < text.length; i++) {
        const char c = text.data[i];
        if (is_one_of(c, ",([")) {
            buffer_add_text(out, c == ',' ? " , " : " ( ");
        } else if (is_one_of(c, ".-_") && !(i > 0 && is_digit(text.data[i - 1]))) {
            buffer_add_char(out, ' ');
        } else {
            buffer_add_char(out, c);
        }
    }
}

Slice name_add_profile(Buffer *out, Slice name, FoldText *fold, const Aliases *aliases) {
    const size_t start = out->length;
    name_add_key(out, name, fold);
    const Slice meant = aliases_find(aliases, slice_from(buffer_slice(out), start));
    if (meant.length) {
        out->length = start;
        name_add_key(out, meant, fold);
    }
    Buffer folded = {0};
    name_fold(&folded, name, fold);
    buffer_add_char(out, ' ');
    add_words(out, buffer_slice(&folded));
    out->failed |= folded.failed;
    buffer_free(&folded);
    return meant;
}

Slice profile_key(Slice profile) {
    return text_next_item(&profile, ' ');
}

/* Of the word without the letter at `skipped`, which may lie past its end. */
static uint64_t hash_without(const NameWord *word, size_t skipped) {
    uint64_t hash = 0;
    for (size_t i = 0; i < word->length; i++) {
        hash = i == skipped ? hash : identity_mix(hash, word->letters[i]);
    }
    return hash;
}

/* Equal for "mueller" and "muller", which is how "Müller" folds; also for "aa" and "å". */
static uint64_t hash_transcribed(const NameWord *word) {
    uint64_t hash = 0;
    for (size_t i = 0; i < word->length; i++) {
        const uint32_t letter = word->letters[i];
        const uint32_t before = i ? word->letters[i - 1] : 0;
        const bool spells_mark =
            (letter == 'e' && (before == 'a' || before == 'o' || before == 'u')) ||
            (letter == 'a' && before == 'a');
        hash = spells_mark ? hash : identity_mix(hash, letter);
    }
    return hash;
}

static bool has_digit(Slice text) {
    for (size_t i = 0; i < text.length; i++) {
        if (is_digit(text.data[i])) {
            return true;
        }
    }
    return false;
}

/* "GM Example", but not "Im, Ada". */
static bool is_title(Slice word, Slice rest) {
    static const char *const TITLES[] = {"gm",  "im",  "fm", "cm", "nm",  "wgm", "wim",
                                         "wfm", "wcm", "dr", "mr", "mrs", "ms"};
    rest = text_trim(rest);
    return rest.length && rest.data[0] != ',' && slice_choice(word, TITLES, COUNT_OF(TITLES)) >= 0;
}

static bool add_word(Name *name, Slice text, NameRole role) {
    if (name->count == MOST_NAME_WORDS) {
        return false;
    }
    NameWord *const word = &name->words[name->count++];
    for (word->length = 0; text.length && word->length < LONGEST_NAME_WORD; word->length++) {
        word->letters[word->length] = utf8_next(&text);
    }
    word->sound = hash_transcribed(word);
    word->role = role;
    word->has_partner = false;
    return !text.length;
}

/* False if the name has no words, or too many or too long ones. */
static bool read_name(Name *name, Slice profile) {
    text_next_item(&profile, ' ');
    Slice words = text_next_item(&profile, '(');
    NameRole role = text_find_char(words, ',') < words.length ? ROLE_SURNAME : ROLE_UNKNOWN;
    name->count = name->partners = 0;
    name->numbered = 0;
    name->aside = text_trim(profile);
    for (Slice word = text_next_word(&words); word.length; word = text_next_word(&words)) {
        if (slice_is(word, ",")) {
            role = ROLE_GIVEN;
        } else if (has_digit(word)) {
            name->numbered = identity_mix(name->numbered, slice_hash(word));
        } else if ((name->count || !is_title(word, words)) && !add_word(name, word, role)) {
            return false;
        }
    }
    return name->count > 0;
}

static bool is_same_word(const NameWord *one, const NameWord *other) {
    return one->sound == other->sound;
}

/* The given name of "Martin, A." does not stand for the surname of "Adams, Martin". */
static bool is_beginning(const NameWord *one, const NameWord *other) {
    const size_t shorter = one->length < other->length ? one->length : other->length;
    return (shorter == 1 || shorter >= SHORTEST_BEGINNING) &&
           (one->role == other->role || !one->role || !other->role) &&
           memcmp(one->letters, other->letters, shorter * sizeof *one->letters) == 0;
}

static bool is_initial(const NameWord *one, const NameWord *other) {
    return (one->length == 1 || other->length == 1) && is_beginning(one, other);
}

/* "meier" for "meyer", "meir" or "meeir": one letter changed, dropped, or swapped with the next. */
static bool is_one_slip(const NameWord *one, const NameWord *other) {
    const size_t shorter = one->length < other->length ? one->length : other->length;
    size_t head = 0;
    size_t tail = 0;
    while (head < shorter && one->letters[head] == other->letters[head]) {
        head++;
    }
    while (head + tail < shorter &&
           one->letters[one->length - 1 - tail] == other->letters[other->length - 1 - tail]) {
        tail++;
    }
    const size_t ones = one->length - head - tail;
    const size_t others = other->length - head - tail;
    const bool swapped = ones == 2 && others == 2 &&
                         one->letters[head] == other->letters[head + 1] &&
                         one->letters[head + 1] == other->letters[head];
    const bool is_long =
        one->length >= SHORTEST_SLIPPED_WORD || other->length >= SHORTEST_SLIPPED_WORD;
    return is_long && (swapped || (ones <= 1 && others <= 1));
}

/* Gives partners to the first two words that have none and that fit. Returns the length of the
 * longer, or 0 if there are no such two. */
static size_t pair_words(Name *one, Name *other, bool (*fit)(const NameWord *, const NameWord *)) {
    for (NameWord *a = one->words; a < one->words + one->count; a++) {
        for (NameWord *b = other->words; b < other->words + other->count; b++) {
            if (!a->has_partner && !b->has_partner && fit(a, b)) {
                a->has_partner = b->has_partner = true;
                one->partners++;
                other->partners++;
                return a->length > b->length ? a->length : b->length;
            }
        }
    }
    return 0;
}

static NameMatch match_words(Name *one, Name *other) {
    bool says_enough = false;
    for (size_t length = 1; length;) {
        length = pair_words(one, other, is_same_word);
        says_enough |= length > 1;
    }
    if (one->partners == one->count && other->partners == other->count) {
        return says_enough ? NAMES_RESPELLED : NAMES_DIFFERENT;
    }
    const size_t slipped = pair_words(one, other, is_one_slip);
    /* "Novak, Petr" has nothing in common with "Novakova, Petra". */
    while (says_enough && pair_words(one, other, is_beginning)) {
    }
    says_enough |= slipped >= SHORTEST_SLIPPED_ALONE;
    while (pair_words(one, other, is_initial)) {
    }
    if (!says_enough || (one->partners < one->count && other->partners < other->count)) {
        return NAMES_DIFFERENT;
    }
    return slipped ? NAMES_SLIPPED : NAMES_SHORTENED;
}

NameMatch names_match(Slice one_profile, Slice other_profile) {
    if (slice_equal(profile_key(one_profile), profile_key(other_profile))) {
        return NAMES_SAME;
    }
    /* Words take the first partner that fits, so a fixed order gives one answer both ways. */
    const bool in_order = slice_compare(one_profile, other_profile) < 0;
    Name one;
    Name other;
    if (!read_name(in_order ? &one : &other, one_profile) ||
        !read_name(in_order ? &other : &one, other_profile) || one.numbered != other.numbered ||
        (one.aside.length && other.aside.length && !slice_equal(one.aside, other.aside))) {
        return NAMES_DIFFERENT;
    }
    return match_words(&one, &other);
}

static uint32_t print_of(const Name *name, uint64_t hash) {
    return (uint32_t)(identity_mix(hash, name->numbered) >> 16);
}

/* Two words with one slip between them are equal once each has lost at most one letter. A word with
 * the initial of another is rarer than the word alone, which helps where many share a surname. */
size_t profile_fingerprints(Slice profile, uint32_t prints[static MOST_FINGERPRINTS]) {
    Name name;
    size_t count = 0;
    if (!read_name(&name, profile)) {
        return 0;
    }
    for (const NameWord *word = name.words; word < name.words + name.count; word++) {
        if (word->length == 1) {
            continue;
        }
        prints[count++] = print_of(&name, word->sound);
        for (size_t at = 0; at <= word->length && word->length + 1 >= SHORTEST_SLIPPED_ALONE;
             at++) {
            prints[count++] = print_of(&name, hash_without(word, at));
        }
        for (const NameWord *next = name.words; next < name.words + name.count; next++) {
            if (next != word && next->length) {
                prints[count++] = print_of(&name, identity_mix(~word->sound, next->letters[0]));
            }
        }
    }
    return count;
}
