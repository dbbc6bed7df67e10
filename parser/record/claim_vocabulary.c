/* The set is made from the rules themselves, so a new word or rule needs no change here. */
#include "parser/record/claim_vocabulary.h"

#include "parser/record/claim_match.h"
#include "parser/text/text.h"

enum { HASHED_BYTES = sizeof(uint64_t), SLOT_BITS = 12 };
_Static_assert(VOCABULARY_SLOTS == 1 << SLOT_BITS, "a hash picks among all the slots");

/* The last eight bytes of a text as a number, the very last in its highest byte. */
static uint64_t last_bytes(Slice text) {
    char padded[HASHED_BYTES] = "";
    if (text.length >= HASHED_BYTES) {
        return load_eight(text.data + text.length - HASHED_BYTES);
    }
    memcpy(padded + HASHED_BYTES - text.length, text.data, text.length);
    return load_eight(padded);
}

/* A word is hashed by its end, which vocabulary_may_end_phrase can find without a loop. Of a byte
 * beyond ASCII only three bits count, which the two cases of a letter in the tables share. */
static size_t slot_of_bytes(uint64_t bytes) {
    const uint64_t wide = ((bytes & EACH_BYTE(0x80)) >> 7) * 0xf1;
    return (bytes | wide | EACH_BYTE(' ')) * 0x9e3779b97f4a7c15 >> (64 - SLOT_BITS);
}

static size_t slot_of_word(Slice word) {
    return slot_of_bytes(last_bytes(word));
}

/* Gives `uses` to each word of each entry, and `last_uses` to its last. */
static void add_entries(Vocabulary *vocabulary, const WordTable *table, unsigned uses,
                        unsigned last_uses) {
    for (const char *const *entry = table->entries; entry && *entry; entry++) {
        Slice rest = slice_of(*entry);
        for (Slice word = claim_next_word(&rest); word.length; word = claim_next_word(&rest)) {
            vocabulary->uses[slot_of_word(word)] |= (uint8_t)(uses | (rest.length ? 0 : last_uses));
        }
    }
}

static void add_table(Vocabulary *vocabulary, const WordTable *table, unsigned uses,
                      unsigned last_uses) {
    if (uses | last_uses) {
        add_entries(vocabulary, table, uses, last_uses);
        for (const WordTable *const *part = table->parts; part && *part; part++) {
            add_entries(vocabulary, *part, uses, last_uses);
        }
    }
}

static bool may_be_last(const RuleItem *item) {
    do {
        item++;
    } while (item->table && !item->least);
    return !item->table;
}

static void add_rules(Vocabulary *vocabulary, const ClaimRule *rules, unsigned key_use) {
    for (const ClaimRule *rule = rules; rule->items[0].table; rule++) {
        const bool is_phrase = rule->places & RULE_ANYWHERE;
        for (const RuleItem *item = rule->items; item->table; item++) {
            const unsigned ends = is_phrase && may_be_last(item) ? WORD_ENDS_PHRASE : 0;
            add_table(vocabulary, item->table, is_phrase ? WORD_IN_PHRASE : 0,
                      ends | (item->is_key ? key_use : 0));
        }
    }
}

static unsigned uses_of_slot(Vocabulary *vocabulary, size_t slot) {
    if (!vocabulary->is_filled) {
        add_rules(vocabulary, POSITION_RULES, WORD_KEY_TO_POSITION);
        add_rules(vocabulary, WINNER_RULES, WORD_KEY_TO_WINNER);
        vocabulary->is_filled = true;
    }
    return vocabulary->uses[slot];
}

unsigned vocabulary_uses(Vocabulary *vocabulary, Slice word) {
    return uses_of_slot(vocabulary, slot_of_word(word));
}

bool vocabulary_finds(Vocabulary *vocabulary, Slice text, unsigned uses) {
    for (Slice word = claim_next_word(&text); word.length; word = claim_next_word(&text)) {
        if (vocabulary_uses(vocabulary, word) & uses) {
            return true;
        }
    }
    return false;
}

/* For a text with other letters than those of ASCII at its end, as all Russian prose has. */
static bool wide_word_may_end_phrase(Vocabulary *vocabulary, Slice text) {
    enum { TAIL = HASHED_BYTES + 4 }; /* enough, even if it starts inside a character */
    Slice rest = slice_from(text, text.length > TAIL ? text.length - TAIL : 0);
    Slice word = claim_next_word(&rest);
    while (rest.length) {
        word = claim_next_word(&rest);
    }
    return !word.length || vocabulary_uses(vocabulary, word) & WORD_ENDS_PHRASE;
}

/* It says yes to a number, to a bracket, and to a sign beyond ASCII. */
bool vocabulary_may_end_phrase(Vocabulary *vocabulary, Slice text) {
    while (text.length && (unsigned char)text.data[text.length - 1] <= ':' &&
           !is_digit(text.data[text.length - 1])) {
        text.length--;
    }
    const uint64_t bytes = last_bytes(text);
    const uint64_t lowered = (bytes & EACH_BYTE(0x7f)) | EACH_BYTE(' ');
    const uint64_t letters = (lowered + EACH_BYTE(0x80 - 'a')) & ~(lowered + EACH_BYTE(0x7f - 'z'));
    const uint64_t others = (~letters | bytes) & EACH_BYTE(0x80);
    if (!others) {
        return uses_of_slot(vocabulary, slot_of_bytes(bytes)) & WORD_ENDS_PHRASE;
    }
    const unsigned word_bits = (unsigned)__builtin_clzll(others);
    const char before = (char)(bytes >> (56 - word_bits));
    if (before & 0x80) {
        return wide_word_may_end_phrase(vocabulary, text);
    }
    if (!word_bits) {
        /* A square is no number. */
        return !is_rank(before) || !is_file((char)(bytes >> 48));
    }
    const uint64_t word = bytes & UINT64_MAX << (64 - word_bits);
    return uses_of_slot(vocabulary, slot_of_bytes(word)) & WORD_ENDS_PHRASE;
}
