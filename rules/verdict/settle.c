/* Settles which of a game's findings stand, once all are raised. Each is silenced or graded, by the
 * options and the game's own [%allow] comments, and counted; then they are sorted and listed. */
#include "parser/record/raw.h"
#include "parser/text/text.h"
#include "rules/verdict/advice.h"
#include "rules/verdict/doubts.h"
#include "rules/verdict/findings.h"
#include "rules/verdict/listing.h"
#include "rules/verdict/order.h"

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

static bool is_allowed(const Judge *judge, const Finding *finding) {
    return judge->allowed.count &&
           code_set_has(&judge->allowed.items[anchor_of(judge, finding) + 1], finding->code);
}

/* Messages are stored in the order they were made, which settles ties. */
static int compare_findings(const void *one, const void *other) {
    const Finding *const a = one;
    const Finding *const b = other;
    return order_then(compare_numbers(a->place.start, b->place.start),
                      compare_numbers(a->message.start, b->message.start));
}

static int compare_doubts(const void *one, const void *other) {
    const Doubt *const a = one;
    const Doubt *const b = other;
    if (a->token != b->token) {
        return a->token < b->token ? -1 : 1;
    }
    return (int)a->style - (int)b->style;
}

bool finding_is_fixable(const Finding *finding) {
    return code_has_trait(finding->code, CODE_IS_FIXABLE) && !finding->in_prose && !finding->stops;
}

/* Sets the finding's severity and counts it; false if it is silenced. */
static bool grade(Judge *judge, Finding *finding) {
    Verdict *const verdict = &judge->verdict;
    Severity severity = SEVERITY_ERROR;
    code_set_add(&verdict->raised, finding->code);
    verdict->raised_traits |= CODES[finding->code].traits;
    if (!options_grade(judge->options, (Code)finding->code, finding->stops,
                       is_allowed(judge, finding), &severity)) {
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
        if (finding.stops && is_allowed(judge, &finding)) {
            finding_add(judge, CODE_CANNOT_SILENCE, finding.place,
                        "[%%allow %s] has no effect: a finding that stops the replay cannot be "
                        "silenced",
                        CODES[finding.code].name);
        }
    }
}

static void explain_raw_comment(Judge *judge, Finding *finding) {
    const Slice kind = raw_kind_at(slice_from(judge->record->text, finding->place.start));
    if (kind.length && !finding->detail.length) {
        finding_detail(judge, finding, "%s", advice_on_raw_comment(kind));
    }
}

void findings_settle(Judge *judge) {
    Verdict *const verdict = &judge->verdict;
    size_t kept = 0;
    if (!verdict->findings.count) {
        return;
    }
    if (judge->allowed.count) {
        spread_allowances(judge);
        warn_of_futile_allowances(judge);
    }
    for (size_t i = 0; i < verdict->findings.count; i++) {
        Finding *const finding = &verdict->findings.items[i];
        const bool stands = grade(judge, finding);
        const Doubt doubt = {finding->place.token, doubt_style_of(finding), !stands};
        if (doubt.style != COMMENT_STYLE_COUNT) {
            judge->failed |= !ARRAY_PUSH(verdict->doubts, doubt);
        }
        if (stands) {
            explain_raw_comment(judge, finding);
            verdict->findings.items[kept++] = *finding;
        }
    }
    verdict->findings.count = kept;
    ARRAY_SORT(verdict->findings, compare_findings);
    listing_shorten(verdict);
    ARRAY_SORT(verdict->doubts, compare_doubts);
}

bool judge_add_finding(Judge *judge, Code code, const char *message) {
    Verdict *const verdict = &judge->verdict;
    const Place first_line = {0, (uint32_t)text_find_char(judge->record->text, '\n'), AT_HEADER, 0};
    listing_restore(verdict);
    Finding *const finding = finding_add(judge, code, first_line, "%s", message);
    if (judge->failed || verdict->words.failed) {
        return false;
    }
    if (!grade(judge, finding)) {
        verdict->findings.count--;
    }
    ARRAY_SORT(verdict->findings, compare_findings);
    listing_shorten(verdict);
    if (verdict->status == STATUS_VALID && verdict->counts[SEVERITY_ERROR]) {
        verdict->status = STATUS_INVALID;
    }
    return !verdict->words.failed;
}
