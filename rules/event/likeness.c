/* Three ways in which one person gets two names: another transcription or order, a shortened given
 * name, and a slip of one letter. Each has a test, and fingerprints that the two names share if the
 * test holds, so that a caller need not try all pairs. */
#include "rules/event/likeness.h"

#include "parser/text/text.h"
#include "rules/archive/identity.h"

/* Shorter words and names differ in one letter too easily: "Team A", "Li" and "Lu", Ada and Ida. */
enum { SHORTEST_SLIPPED_WORD = 3, SHORTEST_SLIPPED_NAME = 5 };

typedef struct {
    uint32_t letters[LONGEST_NAME_WORD];
    size_t length;
} NameWord;

/* The last word is the surname. */
typedef struct {
    NameWord words[MOST_NAME_WORDS];
    size_t count;
    size_t letters;
} Name;

/* "Engine 1.12" keeps its full stop, which sets it apart from "Engine 12.1". */
static void add_words(Buffer *out, Slice text) {
    bool in_word = false;
    for (size_t i = 0; i < text.length; i++) {
        const bool after_digit = i > 0 && is_digit(text.data[i - 1]);
        const bool separates =
            text.data[i] == ' ' || (is_one_of(text.data[i], ".,-_") && !after_digit);
        if (!separates) {
            buffer_add_char(out, text.data[i]);
        } else if (in_word) {
            buffer_add_char(out, ' ');
        }
        in_word = !separates;
    }
    buffer_add_text(out, in_word ? " " : "");
}

void likeness_add_form(Buffer *out, Slice name, FoldText *fold, Buffer *scratch) {
    name_fold(buffer_cleared(scratch), name, fold);
    Slice given = buffer_slice(scratch);
    const Slice surname = text_next_item(&given, ',');
    add_words(out, given);
    add_words(out, surname);
}

/* False if the name has no words, or too many or too long ones. */
static bool read_name(Name *name, Slice form) {
    name->count = name->letters = 0;
    while (form.length) {
        Slice text = text_next_item(&form, ' ');
        if (name->count == MOST_NAME_WORDS || text_count_characters(text) > LONGEST_NAME_WORD) {
            return false;
        }
        NameWord *const word = &name->words[name->count++];
        for (word->length = 0; text.length && word->length < LONGEST_NAME_WORD; word->length++) {
            word->letters[word->length] = utf8_next(&text);
        }
        name->letters += word->length;
    }
    return name->count > 0;
}

static bool is_digit_code(uint32_t code) {
    return code >= '0' && code <= '9';
}

/* Of the word without the letter at `skipped`, which may lie past its end. */
static uint64_t hash_without(const NameWord *word, size_t skipped) {
    uint64_t hash = 0;
    for (size_t i = 0; i < word->length; i++) {
        hash = i == skipped ? hash : identity_mix(hash, word->letters[i]);
    }
    return hash;
}

static uint64_t hash_word(const NameWord *word) {
    return hash_without(word, word->length);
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

/* Equal for "Müller, Jörg", "Mueller, Joerg" and "Müller Jörg". Digits keep their place, since
 * "Engine 1 2" is not "Engine 2 1". */
static uint64_t hash_in_any_order(const Name *name) {
    uint64_t sum = 0;
    uint64_t digits = 0;
    for (size_t i = 0; i < name->count; i++) {
        const NameWord *const word = &name->words[i];
        sum += identity_mix(hash_transcribed(word), 1);
        for (size_t at = 0; at < word->length; at++) {
            digits =
                is_digit_code(word->letters[at]) ? identity_mix(digits, word->letters[at]) : digits;
        }
    }
    return identity_mix(sum, digits);
}

static bool has_digit(const NameWord *word) {
    for (size_t i = 0; i < word->length; i++) {
        if (is_digit_code(word->letters[i])) {
            return true;
        }
    }
    return false;
}

static const NameWord *surname_of(const Name *name) {
    return &name->words[name->count - 1];
}

/* "Müller, J." or "Müller, Jörg P." for "Müller, Jörg Peter"; "Müller, Jörg" and "Müller" too. */
static bool is_shortened(const Name *brief, const Name *full) {
    if (brief->count > full->count || surname_of(brief)->length == 1 ||
        hash_transcribed(surname_of(brief)) != hash_transcribed(surname_of(full))) {
        return false;
    }
    for (size_t i = 0; i + 1 < full->count; i++) {
        const NameWord *const word = &full->words[i];
        const NameWord *const given = i + 1 < brief->count ? &brief->words[i] : NULL;
        const bool is_same = given && hash_transcribed(given) == hash_transcribed(word);
        const bool is_initial =
            given && given->length == 1 && given->letters[0] == word->letters[0];
        if (!is_same && (has_digit(word) || (given && !is_initial))) {
            return false;
        }
    }
    return true;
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
    bool digits = false;
    for (size_t i = 0; i < 2; i++) {
        digits |= i < ones && is_digit_code(one->letters[head + i]);
        digits |= i < others && is_digit_code(other->letters[head + i]);
    }
    return !digits && (swapped || (ones <= 1 && others <= 1));
}

static bool differs_by_one_slip(const Name *one, const Name *other) {
    size_t differing = 0;
    if (one->count != other->count ||
        (one->letters < SHORTEST_SLIPPED_NAME && other->letters < SHORTEST_SLIPPED_NAME)) {
        return false;
    }
    for (size_t i = 0; i < one->count; i++) {
        const NameWord *const a = &one->words[i];
        const NameWord *const b = &other->words[i];
        if (hash_word(a) == hash_word(b)) {
            continue;
        }
        const bool is_long =
            a->length >= SHORTEST_SLIPPED_WORD || b->length >= SHORTEST_SLIPPED_WORD;
        if (!is_long || !is_one_slip(a, b)) {
            return false;
        }
        differing++;
    }
    return differing == 1;
}

bool likeness_holds(Slice one_form, Slice other_form) {
    Name one;
    Name other;
    return read_name(&one, one_form) && read_name(&other, other_form) &&
           (hash_in_any_order(&one) == hash_in_any_order(&other) || is_shortened(&one, &other) ||
            is_shortened(&other, &one) || differs_by_one_slip(&one, &other));
}

static Fingerprint print_of(uint64_t hash, bool is_short) {
    return (Fingerprint){(uint32_t)(identity_mix(hash, 0) >> 16), is_short, 0};
}

/* Two names with one slip between them are equal once each has lost at most one letter. */
static size_t add_slip_prints(const Name *name, Fingerprint *prints) {
    uint64_t whole = 0;
    size_t count = 0;
    for (size_t i = 0; i < name->count; i++) {
        whole += identity_mix(hash_word(&name->words[i]), i);
    }
    prints[count++] = print_of(whole, false);
    for (size_t i = 0; i < name->count; i++) {
        const NameWord *const word = &name->words[i];
        const uint64_t others = whole - identity_mix(hash_word(word), i);
        for (size_t at = 0; at < word->length && word->length >= SHORTEST_SLIPPED_WORD; at++) {
            const bool repeats = at > 0 && word->letters[at] == word->letters[at - 1];
            if (!repeats && !is_digit_code(word->letters[at])) {
                prints[count++] = print_of(others + identity_mix(hash_without(word, at), i), false);
            }
        }
    }
    return count;
}

size_t likeness_fingerprints(Slice form, Fingerprint prints[static MOST_FINGERPRINTS]) {
    Name name;
    if (!read_name(&name, form)) {
        return 0;
    }
    const uint64_t surname = hash_transcribed(surname_of(&name));
    const NameWord *const first = &name.words[0];
    size_t count = add_slip_prints(&name, prints);
    prints[count++] = print_of(hash_in_any_order(&name), false);
    prints[count++] = print_of(surname, name.count == 1);
    if (name.count > 1 && first->length) {
        prints[count++] = print_of(identity_mix(surname, first->letters[0]), first->length == 1);
    }
    return count;
}
