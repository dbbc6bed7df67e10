/* The order of the passes over one record: its setup, its tags, its moves, its result and its
 * claims. Each pass only adds findings; which of them stand is settled at the end. */
#include "rules/judge/judge.h"

#include "rules/checks/checks.h"
#include "rules/checks/spreadsheet_values.h"
#include "rules/claims/claims.h"
#include "rules/replay/replay.h"
#include "rules/verdict/findings.h"

#include <stdlib.h>

const char *const STATUS_NAMES[STATUS_COUNT] = {"valid", "invalid", "skipped"};

static bool start_game(Judge *judge, const Record *record, const JudgeOptions *options) {
    Verdict *const verdict = &judge->verdict;
    judge->record = record;
    judge->options = options;
    judge->allowed.count = 0;
    judge->disputed_token = NO_TOKEN;
    memset(verdict, 0, offsetof(Verdict, steps));
    verdict->ending_token = NO_TOKEN;
    verdict->steps.count = 0;
    verdict->findings.count = 0;
    verdict->all_findings.count = 0;
    verdict->doubts.count = 0;
    verdict->upheld.count = 0;
    verdict->scenes.count = 0;
    verdict->words.length = 0;
    if (!ARRAY_RESERVE(verdict->steps, (size_t)record->token_count + 1)) {
        return false;
    }
    verdict->steps.count = record->token_count;
    memset(verdict->steps.items, 0, verdict->steps.count * sizeof(Step));
    return true;
}

static void report_limit(Judge *judge) {
    static const char *const MESSAGES[] = {
        [LIMIT_BYTES] = "the game is larger than the limit of 16 MiB",
        [LIMIT_OPEN_COMMENT] = "this comment is not closed within 16 MiB, the limit for one game",
        [LIMIT_MOVES] = "the game has more moves than the limit of 100,000, variations included",
        [LIMIT_DEPTH] = "variations are nested deeper than the limit of 200",
        [LIMIT_OPERATIONS] = "the position has more operations than the limit of 10,000",
    };
    const Record *const record = judge->record;
    const uint32_t at =
        record->limit_at < record->text.length ? record->limit_at : (uint32_t)record->text.length;
    finding_add(judge, CODE_LIMIT, (Place){at, at, AT_HEADER, 0}, "%s", MESSAGES[record->limit]);
    judge->verdict.tag_result = OUTCOME_ABSENT;
    judge->verdict.marker_result = OUTCOME_ABSENT;
}

bool judge_game(Judge *judge, const Record *record, const JudgeOptions *options) {
    Verdict *const verdict = &judge->verdict;
    if (!start_game(judge, record, options)) {
        return false;
    }
    bool is_alice = true;
    if (record->limit != LIMIT_NONE) {
        report_limit(judge);
    } else if (setup_game(judge)) {
        tags_check(judge);
        if (record->from_table) {
            sheet_cells_check(judge);
        }
        letter_choice_replay(judge);
        setup_check_pawns(judge);
        claims_merge_turned_marks(judge);
        result_read(judge);
        result_check(judge);
        fallbacks_check(judge);
        claims_finish(judge);
        claims_check_totals(judge);
    } else {
        is_alice = false;
        result_read(judge);
    }
    spreadsheet_check_formulas(judge);
    findings_settle(judge);
    if (!is_alice) {
        verdict->status = STATUS_SKIPPED;
    } else if (verdict->counts[SEVERITY_ERROR]) {
        verdict->status = STATUS_INVALID;
    }
    return !judge->failed && !judge->scratch.failed && !judge->comment.failed &&
           !verdict->words.failed;
}

void verdict_free(Verdict *verdict) {
    free(verdict->steps.items);
    free(verdict->findings.items);
    free(verdict->all_findings.items);
    free(verdict->doubts.items);
    free(verdict->upheld.items);
    free(verdict->scenes.items);
    buffer_free(&verdict->words);
}

void judge_free(Judge *judge) {
    verdict_free(&judge->verdict);
    free(judge->replay.prompts.items);
    free(judge->replay.history.items);
    free(judge->replay.announcements.items);
    prover_free(judge->replay.prover);
    free(judge->allowed.items);
    buffer_free(&judge->scratch);
    buffer_free(&judge->comment);
}
