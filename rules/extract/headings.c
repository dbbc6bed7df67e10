/* A line gives tags in one of these shapes:
 *
 *     [White "Ada"]
 *     White: Ada. Black: Bo.
 *     White      Black            with the names in the line below
 *     Ada - Bo, Leeds 1998        or any other credit
 *
 * Such lines in a row are one heading, if they name a player or hold a tag in brackets. The
 * sentence that leads up to a first move counts as a line too. */
#include "rules/extract/headings.h"

#include "rules/extract/credit.h"
#include "rules/extract/vocabulary.h"

enum { MOST_LINE_ITEMS = 40, LONGEST_LINE = 240, HEADING_REACH = 400, MOST_TAGS = 64 };

static void add_tag(Article *article, Slice name, Slice value) {
    const HeadingTag tag = {name, value};
    article->failed |= value.length && !ARRAY_PUSH(article->tags, tag);
}

static CreditKind read_credit(Article *article, Slice line) {
    const Credit credit = line.length <= LONGEST_LINE ? credit_read(line) : (Credit){0};
    add_tag(article, TAG_NAMES[TAG_WHITE], credit.white);
    add_tag(article, TAG_NAMES[TAG_BLACK], credit.black);
    add_tag(article, TAG_NAMES[TAG_EVENT], credit.event);
    add_tag(article, TAG_NAMES[TAG_SITE], credit.site);
    add_tag(article, TAG_NAMES[TAG_DATE], credit.date);
    return credit.kind;
}

/* The tag that the item and a colon after it name, or TAG_OTHER. */
static TagId label_at(const Article *article, uint32_t index) {
    if (item_at(article, index)->kind != ITEM_WORD || !item_is_sign(article, index + 1, ":")) {
        return TAG_OTHER;
    }
    const Slice word = item_text(article, index);
    if (word_is_among(word, WHITE_WORDS) || word_is_among(word, BLACK_WORDS)) {
        return word_is_among(word, WHITE_WORDS) ? TAG_WHITE : TAG_BLACK;
    }
    return tag_id(word) < (TagId)ROSTER_SIZE ? tag_id(word) : TAG_OTHER;
}

static CreditKind read_labels(Article *article, uint32_t first, uint32_t end) {
    CreditKind kind = CREDIT_NONE;
    for (uint32_t next = first + 2; next < end && label_at(article, first) != TAG_OTHER;
         first = next, next += 2) {
        const TagId id = label_at(article, first);
        const bool is_player = id == TAG_WHITE || id == TAG_BLACK;
        do {
            next++;
        } while (next < end && label_at(article, next) == TAG_OTHER);
        const Slice text = items_text(article, first + 2, next);
        const Slice value = is_player ? credit_name(text) : credit_bare(text);
        /* "White: Kb1, Qa4" is a problem's position. */
        if (!value.length || item_at(article, first + 2)->kind == ITEM_MOVE) {
            break;
        }
        add_tag(article, TAG_NAMES[id], value);
        kind = is_player || kind == CREDIT_PLAYERS ? CREDIT_PLAYERS : CREDIT_OCCASION;
    }
    return kind;
}

static CreditKind read_tag_pairs(Article *article, uint32_t first, uint32_t end) {
    const size_t first_tag = article->tags.count;
    CreditKind kind = CREDIT_NONE;
    while (first < end && item_at(article, first)->kind == ITEM_OPEN) {
        const uint32_t close = item_at(article, first)->value;
        if (close < first + 4 || article->tags.count > first_tag + MOST_TAGS || close >= end ||
            !tag_is_name(item_text(article, first + 1)) ||
            !item_is_sign(article, first + 2, "\"") || !item_is_sign(article, close - 1, "\"")) {
            break;
        }
        const Slice quoted = items_text(article, first + 2, close);
        add_tag(article, item_text(article, first + 1),
                (Slice){quoted.data + 1, quoted.length - 2});
        kind = CREDIT_PLAYERS;
        first = close + 1;
    }
    return kind;
}

/* Whether the line above the item is "White  Black", with or without full stops. */
static bool stands_below_sides(const Article *article, uint32_t item) {
    for (int side = BLACK; side >= WHITE; side--) {
        item -= item > 0 && item_is_sign(article, item - 1, ".");
        if (!item-- || !word_is_among(item_text(article, item), side ? BLACK_WORDS : WHITE_WORDS)) {
            return false;
        }
    }
    return item_at(article, item)->gap >= GAP_LINE;
}

static CreditKind read_columns(Article *article, uint32_t first, uint32_t end) {
    uint32_t second = first + 1;
    while (second < end && item_at(article, second)->gap != GAP_COLUMN) {
        second++;
    }
    if (second == end || !stands_below_sides(article, first)) {
        return CREDIT_NONE;
    }
    add_tag(article, TAG_NAMES[TAG_WHITE], credit_name(items_text(article, first, second)));
    add_tag(article, TAG_NAMES[TAG_BLACK], credit_name(items_text(article, second, end)));
    return CREDIT_PLAYERS;
}

/* A score at the end of a credit is the result. */
static CreditKind read_line(Article *article, uint32_t first, uint32_t end) {
    CreditKind kind = read_tag_pairs(article, first, end);
    /* "Ada-Bo, Leeds 1998, went 1. d4" cites another game. */
    const bool leads_in =
        item_at(article, end)->gap < GAP_WRAP && starts_small(item_text(article, end - 1));
    if (kind || leads_in || items_text(article, first, end).length > LONGEST_LINE) {
        return kind;
    }
    kind = read_labels(article, first, end);
    kind = kind ? kind : read_columns(article, first, end);
    if (kind) {
        return kind;
    }
    const Item *const last = item_at(article, end - 1);
    const bool has_score = end > first + 1 && last->kind == ITEM_RESULT;
    kind = read_credit(article, items_text(article, first, end - has_score));
    if (kind && has_score) {
        add_tag(article, TAG_NAMES[TAG_RESULT], slice_of(outcome_text((Outcome)last->value)));
    }
    return kind;
}

static bool starts_numbered_move(const Article *article, uint32_t index) {
    return item_at(article, index)->kind == ITEM_NUMBER &&
           item_at(article, index + 1)->kind == ITEM_MOVE;
}

/* The end of the line that starts at this item, which is before its first numbered move; or `first`
 * if none starts there. `is_due` says that a heading ends just above. */
static uint32_t line_end(const Article *article, uint32_t first, bool is_due) {
    const Item *const item = item_at(article, first);
    const bool starts_line =
        item->gap >= GAP_LINE || (item->gap == GAP_WRAP && (is_due || item->kind == ITEM_OPEN));
    if (!starts_line && (is_due || item->in_brackets || !item_starts_sentence(article, first))) {
        return first;
    }
    uint32_t end = first;
    while (!starts_numbered_move(article, end) &&
           (end == first || item_at(article, end)->gap < (starts_line ? GAP_WRAP : GAP_LINE))) {
        if (++end > first + MOST_LINE_ITEMS && !starts_line) {
            return first;
        }
    }
    return starts_line || (starts_numbered_move(article, end) && item_at(article, end)->value == 1)
               ? end
               : first;
}

static bool repeats_tag(const Article *article, const Heading *heading, size_t first_new) {
    for (size_t i = first_new; i < article->tags.count; i++) {
        const TagId id = tag_id(article->tags.items[i].name);
        if (id != TAG_OTHER && heading_value(article, heading, id).length) {
            return true;
        }
    }
    return false;
}

/* "Last night Ada vs Bo went 1. d4" may open a game, or cite one in the midst of another. */
static void read_lead_in(Article *article, uint32_t first, uint32_t end) {
    const Slice sentence = items_text(article, first, end);
    const Credit credit =
        sentence.length <= LONGEST_LINE ? credit_in_passing(sentence) : (Credit){0};
    const Heading heading = {end, end, (uint32_t)article->tags.count, 2, .is_sure = true};
    const Headings *const known = &article->lead_ins;
    if (credit.kind && (!known->count || known->items[known->count - 1].end != end)) {
        add_tag(article, TAG_NAMES[TAG_WHITE], credit.white);
        add_tag(article, TAG_NAMES[TAG_BLACK], credit.black);
        article->failed |= !ARRAY_PUSH(article->lead_ins, heading);
    }
}

static void close_heading(Article *article, Heading *heading, CreditKind surest) {
    const bool has_date = heading_value(article, heading, TAG_DATE).length > 0;
    heading->is_sure = surest == CREDIT_PLAYERS || has_date;
    if (surest > CREDIT_HYPHEN || (surest == CREDIT_HYPHEN && has_date)) {
        article->failed |= !ARRAY_PUSH(article->headings, *heading);
    }
}

void headings_find(Article *article) {
    Heading heading = {.end = NOWHERE};
    CreditKind surest = CREDIT_NONE;
    for (uint32_t first = 0; first < article_end(article) && !article->failed; first++) {
        const uint32_t end = line_end(article, first, first == heading.end);
        const uint32_t first_tag = (uint32_t)article->tags.count;
        const CreditKind kind = end > first ? read_line(article, first, end) : CREDIT_NONE;
        if (!kind && end > first && starts_numbered_move(article, end) &&
            item_at(article, end)->value == 1 && item_at(article, end)->gap < GAP_LINE) {
            read_lead_in(article, first, end);
        }
        if (!kind) {
            continue;
        }
        if (first != heading.end || heading.tag_count > MOST_TAGS ||
            repeats_tag(article, &heading, first_tag)) {
            close_heading(article, &heading, surest);
            heading = (Heading){.first = first, .first_tag = first_tag};
            surest = CREDIT_NONE;
        }
        heading.end = end;
        heading.tag_count = (uint32_t)article->tags.count - heading.first_tag;
        surest = kind > surest ? kind : surest;
        first = kind > CREDIT_OCCASION ? end - 1 : first;
    }
    close_heading(article, &heading, surest);
}

static uint32_t count_before(const Headings *headings, uint32_t item) {
    size_t low = 0;
    for (size_t high = headings->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (headings->items[middle].first < item) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return (uint32_t)low;
}

uint32_t headings_before(const Article *article, uint32_t item) {
    return count_before(&article->headings, item);
}

static bool has_result(const Article *article, uint32_t first, uint32_t end) {
    while (first < end && item_at(article, first)->kind != ITEM_RESULT) {
        first++;
    }
    return first < end;
}

/* A sure heading beats a nearer one, unless its own game has ended between them. */
const Heading *heading_above(const Article *article, uint32_t floor, uint32_t item) {
    enum { MOST_TRIED = 3 };
    const Heading *nearest = NULL;
    const uint32_t lead_in = count_before(&article->lead_ins, item);
    const uint32_t count = headings_before(article, item);
    if (lead_in < article->lead_ins.count && article->lead_ins.items[lead_in].first == item &&
        (!count || article->headings.items[count - 1].end != item)) {
        return &article->lead_ins.items[lead_in];
    }
    for (uint32_t back = 1; back <= count && back <= MOST_TRIED; back++) {
        const Heading *const heading = &article->headings.items[count - back];
        if (heading->first < floor || heading->end + HEADING_REACH < item ||
            (nearest && has_result(article, heading->end, nearest->first))) {
            break;
        }
        if (heading->is_sure) {
            return heading;
        }
        nearest = nearest ? nearest : heading;
    }
    return nearest;
}

bool heading_below(Article *article, uint32_t item, Heading *heading) {
    while (item_at(article, item)->kind == ITEM_RESULT || item_is_sign(article, item, ".,")) {
        item++;
    }
    const Item *const open = item_at(article, item);
    if (open->kind != ITEM_OPEN || open->gap == GAP_PARAGRAPH ||
        open->value > item + MOST_LINE_ITEMS) {
        return false;
    }
    *heading = (Heading){item, open->value + 1, (uint32_t)article->tags.count, 0, true};
    const CreditKind kind = read_credit(article, items_text(article, item, heading->end));
    heading->tag_count = (uint32_t)article->tags.count - heading->first_tag;
    return kind == CREDIT_PLAYERS;
}

Slice heading_value(const Article *article, const Heading *heading, TagId id) {
    for (uint32_t i = 0; heading && i < heading->tag_count; i++) {
        const HeadingTag *const tag = &article->tags.items[heading->first_tag + i];
        if (slice_equal_nocase(tag->name, TAG_NAMES[id])) {
            return tag->value;
        }
    }
    return slice_of("");
}

static bool overlaps(Slice one, Slice other) {
    return one.data < other.data + other.length && other.data < one.data + one.length;
}

/* Whether the item says nothing that the heading's tags do not. */
static bool is_in_tags(const Article *article, const Heading *heading, uint32_t index) {
    const Slice text = item_text(article, index);
    const ItemKind kind = (ItemKind)item_at(article, index)->kind;
    bool is_in = kind == ITEM_SIGN || kind == ITEM_OPEN || kind == ITEM_CLOSE ||
                 label_at(article, index) != TAG_OTHER || word_is_among(text, VERSUS_WORDS);
    for (uint32_t i = 0; i < heading->tag_count && !is_in; i++) {
        const HeadingTag *const tag = &article->tags.items[heading->first_tag + i];
        is_in = overlaps(text, tag->value) || tag->name.data == text.data;
    }
    return is_in;
}

/* A line with any other word stays whole. */
void heading_take(Article *article, const Heading *heading) {
    for (uint32_t first = heading->first, end = first; first < heading->end; first = end) {
        bool is_in = true;
        for (; end < heading->end && (end == first || item_at(article, end)->gap < GAP_WRAP);
             end++) {
            is_in = is_in && is_in_tags(article, heading, end);
        }
        for (uint32_t i = first; i < end; i++) {
            article->items.items[i].is_taken = is_in;
        }
    }
}
