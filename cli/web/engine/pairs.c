/* Which games of the text are two sheets of one, by the rules of `repair`. The text is one file to
 * those rules, even if it was opened from several. But two games of which one does not replay were
 * presumably put together to be compared, so they count as two files. */
#include "cli/web/engine/engine.h"
#include "rules/repair/partners.h"

enum { MOST_PAIRED_GAMES = 5000 }; /* more are an archive */

static bool is_text_of_two_sheets(const Partners *partners) {
    const KeptSheet *const sheets = partners->sheets.items;
    return partners->sheets.count == 2 && !(sheets[0].line.replays && sheets[1].line.replays);
}

/* These two return false if memory ran out. */
static bool gather_sheets(Partners *partners, bool as_two_files) {
    bool had_memory = true;
    partners_free(partners);
    *partners = (Partners){.fold = engine_fold};
    games_rewind();
    while (had_memory && partners->sheets.count <= MOST_PAIRED_GAMES && games_next()) {
        engine.game.file = as_two_files && partners->sheets.count ? "second" : "first";
        had_memory = partners_add(partners, &engine.game);
    }
    games_rewind();
    return had_memory;
}

static bool pair_sheets(Partners *partners) {
    return gather_sheets(partners, false) &&
           (!is_text_of_two_sheets(partners) || gather_sheets(partners, true)) &&
           (partners->sheets.count > MOST_PAIRED_GAMES || partners_match(partners));
}

void engine_partner(uint32_t number) {
    engine.is_paired = engine.is_paired || pair_sheets(&engine.partners);
    uint64_t partner = 0;
    for (size_t i = 0; i < engine.partners.sheets.count; i++) {
        const KeptSheet *const sheet = &engine.partners.sheets.items[i];
        if (sheet->number == number && sheet->partner) {
            partner = sheet->partner->number;
        }
    }
    tree_number(answer_begin(), "game", partner);
    answer_end();
    engine.answer.failed |= !engine.is_paired;
}
