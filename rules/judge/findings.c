/* Collecting findings, and settling which of them stand. */
#include "rules/judge/passes.h"

#include <stdlib.h>

__attribute__((format(printf, 2, 0))) static Wording word(Judge *judge, const char *format,
                                                          va_list arguments) {
    Buffer *const words = &judge->verdict.words;
    const size_t start = words->length;
    buffer_vprintf(words, format, arguments);
    const Wording wording = {(uint32_t)start, (uint32_t)(words->length - start)};
    buffer_add_char(words, '\0'); /* for the library, which hands out C strings */
    return wording;
}

Finding *finding_add(Judge *judge, Code code, Place place, const char *format, ...) {
    Verdict *const verdict = &judge->verdict;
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
    va_list arguments;
    va_start(arguments, format);
    finding->detail = word(judge, format, arguments);
    va_end(arguments);
}

Scene *finding_scene(Judge *judge, Finding *finding, const Position *before,
                     const Position *shown) {
    Verdict *const verdict = &judge->verdict;
    if (!before) {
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

/* The move after which a finding can be allowed: a number's is the next, and the result's is the
 * last of the main line. */
static int32_t anchor_of(const Judge *judge, const Finding *finding) {
    const Record *const record = judge->record;
    int32_t token = finding->place.token;
    if (token == AT_END) {
        token = (int32_t)record->token_count - 1;
        while (token >= 0 && !token_is_ply(&record->tokens[token])) {
            token =
                (record->tokens[token].kind == TOKEN_CLOSE ? (int32_t)record->tokens[token].value
                                                           : token) -
                1;
        }
    } else if (finding->code == CODE_MOVE_NUMBER) {
        while (token + 1 < (int32_t)record->token_count && !token_is_ply(&record->tokens[token])) {
            token++;
        }
    } else if (finding->code == CODE_TITLE_TEXT) {
        token = AT_HEADER;
    }
    return token;
}

static CodeSet allowed_at(const Judge *judge, const Finding *finding) {
    return judge->allowed.count ? judge->allowed.items[anchor_of(judge, finding) + 1] : 0;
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

void findings_settle(Judge *judge) {
    Verdict *const verdict = &judge->verdict;
    size_t kept = 0;
    for (size_t i = 0; i < verdict->findings.count; i++) {
        Finding finding = verdict->findings.items[i];
        verdict->raised |= CODE_BIT(finding.code);
        Severity severity = SEVERITY_ERROR;
        if (!options_grade(judge->options, (Code)finding.code, finding.stops,
                           allowed_at(judge, &finding), &severity)) {
            verdict->suppressed++;
            continue;
        }
        finding.severity = (uint8_t)severity;
        verdict->counts[finding.severity]++;
        verdict->findings.items[kept++] = finding;
    }
    verdict->findings.count = kept;
    if (kept > 1) {
        qsort(verdict->findings.items, kept, sizeof *verdict->findings.items, compare_findings);
    }
}
