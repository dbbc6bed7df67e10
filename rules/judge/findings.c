/* Collecting findings, and settling which of them stand. */
#include "rules/judge/findings.h"

#include "parser/record/raw.h"
#include "parser/text/text.h"
#include "rules/judge/advice.h"
#include "rules/judge/doubts.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_FINDINGS = 1000 };

__attribute__((format(printf, 2, 0))) static Wording word(Judge *judge, const char *format,
                                                          va_list arguments) {
    Buffer *const words = &judge->verdict.words;
    const size_t start = words->length;
    buffer_vprintf(words, format, arguments);
    const Wording wording = {(uint32_t)start, (uint32_t)(words->length - start)};
    buffer_add_char(words, '\0'); /* for the library, which hands out C strings */
    return wording;
}

/* Two bytes of input can raise a finding of a thousand. So once a game has MOST_FINDINGS, the next
 * one of each code stands for all the rest of that code. Returns it, if it has been met. */
static Finding *find_stand_in(Verdict *verdict, Code code) {
    for (size_t i = MOST_FINDINGS; i < verdict->findings.count; i++) {
        if (verdict->findings.items[i].code == code) {
            return &verdict->findings.items[i];
        }
    }
    return NULL;
}

Finding *finding_add(Judge *judge, Code code, Place place, const char *format, ...) {
    Verdict *const verdict = &judge->verdict;
    Finding *const stand_in = find_stand_in(verdict, code);
    if (stand_in) {
        stand_in->unlisted++;
        return &judge->spare_finding;
    }
    Finding finding = {
        .place = place, .code = (uint8_t)code, .stops = CODES[code].traits & CODE_ALWAYS_STOPS};
    va_list arguments;
    va_start(arguments, format);
    finding.message = word(judge, format, arguments);
    va_end(arguments);
    if (!ARRAY_PUSH(verdict->findings, finding)) {
        judge->failed = true;
        return &judge->spare_finding;
    }
    return &verdict->findings.items[verdict->findings.count - 1];
}

void finding_detail(Judge *judge, Finding *finding, const char *format, ...) {
    if (finding == &judge->spare_finding) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    finding->detail = word(judge, format, arguments);
    va_end(arguments);
}

Scene *finding_scene(Judge *judge, Finding *finding, const Position *before,
                     const Position *shown) {
    Verdict *const verdict = &judge->verdict;
    if (!before || finding == &judge->spare_finding) {
        return &judge->spare_scene;
    }
    const Scene scene = {.before = *before, .shown = *shown};
    if (!ARRAY_PUSH(verdict->scenes, scene)) {
        judge->failed = true;
        judge->spare_scene = scene;
        return &judge->spare_scene;
    }
    finding->scene = (uint32_t)verdict->scenes.count;
    return &verdict->scenes.items[verdict->scenes.count - 1];
}

void findings_allow(Judge *judge, int32_t token, Code code) {
    const size_t size = (size_t)judge->record->token_count + 1;
    if (!judge->allowed.count) {
        if (!ARRAY_RESERVE(judge->allowed, size)) {
            judge->failed = true;
            return;
        }
        memset(judge->allowed.items, 0, size * sizeof *judge->allowed.items);
        judge->allowed.count = size;
    }
    judge->allowed.items[token + 1] |= CODE_BIT(code);
}

/* What is allowed on a move is allowed on all that follows it in its line, up to the next move. */
static void spread_allowances(Judge *judge) {
    CodeSet *const allowed = judge->allowed.items + 1;
    for (int32_t i = 0; i < (int32_t)judge->record->token_count; i++) {
        const Token *const token = &judge->record->tokens[i];
        if (token->kind == TOKEN_OPEN) {
            allowed[i] = allowed[AT_HEADER];
        } else if (token->kind == TOKEN_CLOSE) {
            allowed[i] = allowed[(int32_t)token->value - 1];
        } else if (!token_is_ply(token)) {
            allowed[i] = allowed[i - 1];
        }
    }
}

/* The token at which a finding can be allowed. That of a number is the next move. */
static int32_t anchor_of(const Judge *judge, const Finding *finding) {
    const Record *const record = judge->record;
    int32_t token = finding->place.token;
    if (token == AT_END) {
        token = (int32_t)record->token_count - 1;
    } else if (finding->code == CODE_MOVE_NUMBER) {
        while (token + 1 < (int32_t)record->token_count && !token_is_ply(&record->tokens[token])) {
            token++;
        }
    } else if (finding->code == CODE_TITLE_TEXT) {
        token = AT_HEADER;
    }
    return token;
}

/* What is allowed at one move says nothing of the unlisted findings at others. */
static CodeSet allowed_at(const Judge *judge, const Finding *finding) {
    if (!judge->allowed.count || finding->unlisted) {
        return 0;
    }
    return judge->allowed.items[anchor_of(judge, finding) + 1];
}

/* Messages are stored in the order they were made, which settles ties. */
static int compare_findings(const void *one, const void *other) {
    const Finding *const a = one;
    const Finding *const b = other;
    if (a->place.start != b->place.start) {
        return a->place.start < b->place.start ? -1 : 1;
    }
    return (a->message.start > b->message.start) - (a->message.start < b->message.start);
}

bool finding_is_fixable(const Finding *finding) {
    return FIXABLE_CODES & CODE_BIT(finding->code) && !finding->in_prose && !finding->stops &&
           !finding->unlisted;
}

/* Sets the finding's severity and counts it; false if it is silenced. */
static bool grade(Judge *judge, Finding *finding) {
    Verdict *const verdict = &judge->verdict;
    Severity severity = SEVERITY_ERROR;
    verdict->raised |= CODE_BIT(finding->code);
    if (!options_grade(judge->options, (Code)finding->code, finding->stops,
                       allowed_at(judge, finding), &severity)) {
        verdict->suppressed++;
        return false;
    }
    if (judge->options->fixing && finding_is_fixable(finding)) {
        severity = SEVERITY_WARNING;
    }
    finding->severity = (uint8_t)severity;
    verdict->counts[severity]++;
    return true;
}

/* As in "1. e4 d9 {[%allow syntax]}", whose author believes that the fault is excused. */
static void warn_of_futile_allowances(Judge *judge) {
    const size_t count = judge->verdict.findings.count;
    for (size_t i = 0; i < count; i++) {
        const Finding finding = judge->verdict.findings.items[i];
        if (finding.stops && allowed_at(judge, &finding) & CODE_BIT(finding.code)) {
            finding_add(judge, CODE_CANNOT_SILENCE, finding.place,
                        "[%%allow %s] has no effect: a finding that stops the replay cannot be "
                        "silenced",
                        CODES[finding.code].name);
        }
    }
}

static void sort_findings(Verdict *verdict) {
    if (verdict->findings.count > 1) {
        qsort(verdict->findings.items, verdict->findings.count, sizeof(Finding), compare_findings);
    }
}

static void explain_raw_comment(Judge *judge, Finding *finding) {
    const Slice kind = raw_kind_at(slice_from(judge->record->text, finding->place.start));
    if (kind.length && !finding->detail.length) {
        finding_detail(judge, finding, "%s", advice_on_raw_comment(kind));
    }
}

static void mention_unlisted(Judge *judge, Finding *finding) {
    Buffer *const words = &judge->verdict.words;
    Buffer *const message = buffer_cleared(&judge->scratch);
    buffer_add(message, verdict_text(&judge->verdict, finding->message));
    buffer_printf(message, " (and %" PRIu32 " more of this kind in the game, not listed)",
                  finding->unlisted);
    finding->message = (Wording){(uint32_t)words->length, (uint32_t)message->length};
    buffer_add(words, buffer_slice(message));
    buffer_add_char(words, '\0');
}

void findings_settle(Judge *judge) {
    Verdict *const verdict = &judge->verdict;
    size_t kept = 0;
    if (judge->allowed.count) {
        spread_allowances(judge);
        warn_of_futile_allowances(judge);
    }
    for (size_t i = 0; i < verdict->findings.count; i++) {
        Finding *const finding = &verdict->findings.items[i];
        if (finding->unlisted && !verdict->words.failed) {
            mention_unlisted(judge, finding);
        }
        const bool stands = grade(judge, finding);
        doubts_note(judge, finding, !stands);
        if (stands) {
            explain_raw_comment(judge, finding);
            verdict->findings.items[kept++] = *finding;
        }
    }
    verdict->findings.count = kept;
    sort_findings(verdict);
    doubts_sort(verdict);
}

bool judge_add_finding(Judge *judge, Code code, const char *message) {
    Verdict *const verdict = &judge->verdict;
    const Place first_line = {0, (uint32_t)text_find_char(judge->record->text, '\n'), AT_HEADER, 0};
    Finding *const finding = finding_add(judge, code, first_line, "%s", message);
    if (judge->failed || verdict->words.failed) {
        return false;
    }
    if (!grade(judge, finding)) {
        verdict->findings.count--;
    }
    sort_findings(verdict);
    if (verdict->status == STATUS_VALID && verdict->counts[SEVERITY_ERROR]) {
        verdict->status = STATUS_INVALID;
    }
    return true;
}
