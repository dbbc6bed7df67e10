/* Prints the tables of parser/record/claim_grammar.c themselves, so the list cannot go stale. */
#include "cli/output/grammar.h"

#include "parser/record/claim_grammar.h"
#include "rules/verdict/phrase.h"
#include "rules/write/wrap.h"

static const char INTRODUCTION[] =
    "Each rule below is a claim, in any letter case, if it is a sentence of a comment where a line "
    "of play ends; one marked * is also a claim as a whole comment anywhere. <name> is one entry "
    "of that list, [name] is one or none, and {name} is several. WINNER, LOSER and PLAYER are a "
    "colour or a player's name, N is a number, and REASON is an entry of a list from <stalemate> "
    "to <insufficient material>.";

enum { MOST_TABLES = 128 };

/* The tables that the rules have named so far. */
typedef struct {
    const WordTable *items[MOST_TABLES];
    size_t count;
} NamedTables;

static void remember(NamedTables *named, const WordTable *table) {
    bool is_new = table->entries != NULL;
    for (const WordTable *const *part = table->parts; part && *part; part++) {
        remember(named, *part);
    }
    for (size_t i = 0; i < named->count; i++) {
        is_new &= named->items[i] != table;
    }
    if (is_new && named->count < MOST_TABLES) {
        named->items[named->count++] = table;
    }
}

static Phrase item_text(const RuleItem *item) {
    const char *const name = item->table->name;
    if (item->most > 1) {
        return item->least ? phrase("<%s> {%s}", name, name) : phrase("{%s}", name);
    }
    if (!item->least) {
        return phrase("[%s]", name);
    }
    return item->table->entries ? phrase("<%s>", name) : phrase("%s", name);
}

static void write_rules(Buffer *out, const ClaimRule *rules, NamedTables *named) {
    for (const ClaimRule *rule = rules; rule->items[0].table; rule++) {
        buffer_printf(out, "  %-12s%c", rule->kind == CLAIM_NONE ? "draw" : CLAIM_NAMES[rule->kind],
                      rule->places & RULE_ANYWHERE ? '*' : ' ');
        for (const RuleItem *item = rule->items; item->table; item++) {
            buffer_printf(out, " %s", item_text(item).text);
            remember(named, item->table);
        }
        buffer_add_char(out, '\n');
    }
}

static void write_table(Buffer *out, const WordTable *table) {
    Wrap wrap = wrap_lines(out);
    wrap_text(&wrap, "<", slice_of(table->name), ">");
    for (const char *const *entry = table->entries; *entry; entry++) {
        wrap_word(&wrap, slice_of(phrase("%s%s", *entry, entry[1] ? "," : "").text));
    }
    wrap_end_line(&wrap);
}

static void write_tables(Buffer *out, const char *heading, const WordTable *const *tables) {
    buffer_printf(out, "\n%s:\n\n", heading);
    for (; *tables; tables++) {
        write_table(out, *tables);
    }
}

static const WordTable *const SURROUNDING_TABLES[] = {
    &SMALL_WORDS,  &LINK_WORDS,    &CLOSING_WORDS, &REMARK_OPENERS,
    &REMARK_WORDS, &BECAUSE_WORDS, &REPORT_WORDS,  NULL};
static const WordTable *const DOUBTING_TABLES[] = {
    &CONDITION_WORDS, &PLAN_WORDS,       &ELSEWHERE_WORDS, &DENYING_WORDS,
    &STOPPING_WORDS,  &RETRACTING_WORDS, &FIRST_NAMES,     NULL};

void grammar_write(Buffer *out) {
    NamedTables named = {0};
    buffer_add_char(out, '\n');
    Wrap wrap = wrap_lines(out);
    wrap_text(&wrap, "", slice_of(INTRODUCTION), "");
    wrap_end_line(&wrap);
    buffer_add_char(out, '\n');
    write_rules(out, POSITION_RULES, &named);
    write_rules(out, WINNER_RULES, &named);
    buffer_add_text(out, "\nThe words of the rules:\n\n");
    for (size_t i = 0; i < named.count; i++) {
        write_table(out, named.items[i]);
    }
    write_tables(out, "What may stand around a rule, besides a result", SURROUNDING_TABLES);
    write_tables(out, "What keeps a sentence from being a claim", DOUBTING_TABLES);
}
