/* Counts the move sequences of one length, by which move generators are compared. */
#include "cli/commands/commands.h"

#include <inttypes.h>

enum { DEEPEST = 12 };

static uint64_t divide(Buffer *out, const Position *position, unsigned depth) {
    MoveList list;
    uint64_t total = 0;
    movegen_legal(position, &list);
    for (size_t i = 0; i < list.count; i++) {
        Position next;
        move_play(position, list.moves[i], &next);
        const uint64_t leaves = movegen_perft(&next, depth - 1);
        buffer_printf(out, "%s: %" PRIu64 "\n", san_text(list.moves[i], 0, &NOTATION_UCI).text,
                      leaves);
        total += leaves;
    }
    return total;
}

ExitCode command_perft(Options *options) {
    const Strings *const operands = &options->inputs.paths;
    uint64_t depth = 0;
    Position position;
    if (operands->count != 1 || !slice_is_number(slice_of(operands->items[0]), &depth) ||
        depth > DEEPEST) {
        complain("perft needs one depth, from 0 to %d", DEEPEST);
        return EXIT_TROUBLE;
    }
    if (!position_from_options(options, &position)) {
        return EXIT_TROUBLE;
    }
    Buffer out = {0};
    const bool divided = depth > 0 && option_given(options, OPTION_DIVIDE);
    const uint64_t leaves = divided ? divide(&out, &position, (unsigned)depth)
                                    : movegen_perft(&position, (unsigned)depth);
    buffer_printf(&out, "%" PRIu64 "\n", leaves);
    return print_whole(options, &out);
}
