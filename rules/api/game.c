/* Spells a record out in the plain structures and C strings that the header promises. */
#include "rules/api/handles.h"
#include "rules/verdict/walk.h"

#include <stdlib.h>

void api_move_fill(ApiMove *out, const Position *before, Move move, MoveFacts facts,
                   const Position *after) {
    out->san = san_text(move, facts, &NOTATION_SAN);
    out->uci = san_text(move, facts, &NOTATION_UCI);
    out->fen = fen_of(after);
    out->move = (alicepgn_move){out->san.text, out->uci.text, board_letter(facts_from_board(facts)),
                                out->fen.text, 0};
    out->move.traits |= facts & FACT_CAPTURE ? ALICEPGN_MOVE_CAPTURES : 0;
    out->move.traits |= facts & FACT_CHECK ? ALICEPGN_MOVE_CHECKS : 0;
    out->move.traits |= move_is_castling(move) ? ALICEPGN_MOVE_CASTLES : 0;
    out->move.traits |= move_is_en_passant(before, move) ? ALICEPGN_MOVE_EN_PASSANT : 0;
}

/* Returns the text's length. */
static size_t keep_text(alicepgn_game *game, Slice text) {
    buffer_add(&game->texts, text);
    buffer_add_char(&game->texts, '\0');
    return text.length;
}

static void add_tags(alicepgn_game *game, const Record *record, Buffer *scratch) {
    for (uint32_t i = 0; i < record->tag_count; i++) {
        const Tag *const tag = &record->tags[i];
        if (!(tag->flags & TAG_DUPLICATE)) {
            keep_text(game, tag_name(record, tag));
            game->tags.items[game->tags.count++] =
                (alicepgn_tag){.value_length = keep_text(game, tag_value(record, tag, scratch))};
        }
    }
}

static const alicepgn_move *add_move(alicepgn_game *game, const Walk *walk) {
    ApiMove *const made = &game->moves.items[game->moves.count++];
    if (walk->step->state == STEP_PASSED) {
        made->fen = fen_of(&walk->line->now);
        made->move = (alicepgn_move){"--", "0000", 0, made->fen.text, 0};
    } else {
        api_move_fill(made, &walk->line->before, walk->step->move, walk->step->facts,
                      &walk->line->now);
    }
    if (!walk_in_variation(walk)) {
        game->main_line.items[game->main_line.count++] = game->moves.count - 1;
    }
    return &made->move;
}

static void add_item(alicepgn_game *game, const Walk *walk, Buffer *scratch) {
    const Token *const token = walk->token;
    alicepgn_item item = {.kind = ALICEPGN_ITEM_UNPLAYED};
    Slice text = token->kind == TOKEN_COMMENT ? comment_text(walk->record, token, scratch)
                                              : token_line(walk->record, token, scratch);
    switch ((TokenKind)token->kind) {
    case TOKEN_NUMBER:
    case TOKEN_RESULT:
    case TOKEN_CLAIM: return; /* the moves and the game say these in their own way */
    case TOKEN_COMMENT:
        if (token_is_doubt(token) && !text.length) { /* it only carries a finding */
            return;
        }
        item.kind = token->detail == COMMENT_ESCAPE ? ALICEPGN_ITEM_ESCAPE : ALICEPGN_ITEM_COMMENT;
        break;
    case TOKEN_NAG:
        item = (alicepgn_item){.kind = ALICEPGN_ITEM_NAG, .nag = token->value};
        buffer_add_char(buffer_cleared(scratch), '$');
        buffer_add_number(scratch, token->value);
        text = buffer_slice(scratch);
        break;
    case TOKEN_OPEN:
        item.kind = ALICEPGN_ITEM_OPEN;
        text = slice_of("(");
        break;
    case TOKEN_CLOSE:
        item.kind = ALICEPGN_ITEM_CLOSE;
        text = slice_of(")");
        break;
    default: break;
    }
    if (step_was_made(walk->step)) {
        item = (alicepgn_item){.kind = ALICEPGN_ITEM_MOVE, .move = add_move(game, walk)};
    }
    item.text_length = keep_text(game, text);
    game->items.items[game->items.count++] = item;
}

/* The buffer may move while it grows, so nothing points into it until it is whole. */
static void point_at_texts(alicepgn_game *game) {
    const char *next = game->texts.data;
    for (size_t i = 0; i < game->tags.count; i++) {
        alicepgn_tag *const tag = &game->tags.items[i];
        tag->name = next;
        tag->value = next + strlen(next) + 1;
        next = tag->value + tag->value_length + 1;
    }
    for (size_t i = 0; i < game->items.count; i++) {
        game->items.items[i].text = next;
        next += game->items.items[i].text_length + 1;
    }
}

bool api_game_fill(alicepgn_game *game, const alicepgn_record *record) {
    const Record *const written = &record->written;
    size_t made = 0;
    for (size_t i = 0; i < record->verdict.steps.count; i++) {
        made += step_was_made(&record->verdict.steps.items[i]);
    }
    if (!ARRAY_RESERVE(game->tags, written->tag_count) ||
        !ARRAY_RESERVE(game->items, written->token_count) || !ARRAY_RESERVE(game->moves, made) ||
        !ARRAY_RESERVE(game->main_line, made)) {
        return false;
    }
    Buffer scratch = {0};
    Walk walk;
    add_tags(game, written, &scratch);
    walk_start(&walk, written, &record->verdict, WALK_POSITIONS);
    while (walk_next(&walk)) {
        add_item(game, &walk, &scratch);
    }
    const bool is_whole = !scratch.failed && !game->texts.failed;
    buffer_free(&scratch);
    if (is_whole) {
        point_at_texts(game);
        game->start = fen_of(&record->verdict.start);
        game->record = record;
    }
    return is_whole;
}

void api_game_free(alicepgn_game *game) {
    buffer_free(&game->texts);
    free(game->tags.items);
    free(game->items.items);
    free(game->moves.items);
    free(game->main_line.items);
    *game = (alicepgn_game){0};
}

alicepgn_verdict alicepgn_game_verdict(const alicepgn_game *game) {
    return game ? (alicepgn_verdict)game->record->verdict.status : ALICEPGN_INVALID;
}

const char *alicepgn_game_result(const alicepgn_game *game) {
    return game ? outcome_text(verdict_result(&game->record->verdict)) : NULL;
}

const char *alicepgn_game_ending(const alicepgn_game *game) {
    return game ? ending_name(game->record->verdict.ending) : NULL;
}

const char *alicepgn_game_start(const alicepgn_game *game) {
    return game && game->record->verdict.has_start ? game->start.text : NULL;
}

const char *alicepgn_game_en_passant(const alicepgn_game *game) {
    return game ? EP_RULE_NAMES[game->record->verdict.en_passant] : NULL;
}

const alicepgn_tag *alicepgn_game_tag(const alicepgn_game *game, size_t index) {
    return game && index < game->tags.count ? &game->tags.items[index] : NULL;
}

const alicepgn_move *alicepgn_game_move(const alicepgn_game *game, size_t index) {
    if (!game || index >= game->main_line.count) {
        return NULL;
    }
    return &game->moves.items[game->main_line.items[index]].move;
}

const alicepgn_finding *alicepgn_game_finding(const alicepgn_game *game, size_t index) {
    return game && index < game->record->findings.count ? &game->record->findings.items[index]
                                                        : NULL;
}

const alicepgn_item *alicepgn_game_item(const alicepgn_game *game, size_t index) {
    return game && index < game->items.count ? &game->items.items[index] : NULL;
}
