/* The one place where a token becomes text: in PGN, in the cells of a sheet and in the fields of a
 * dump. It writes the language of parser/record/raw.h, so whatever it writes reads back as the same
 * tokens, and is well-formed PGN. A writer steps through the game with emitter_next, and decides
 * only where each token's text goes. */
#ifndef ALICEPGN_RULES_WRITE_EMITTER_H
#define ALICEPGN_RULES_WRITE_EMITTER_H

#include "parser/text/invariant.h"
#include "rules/write/export.h"

typedef struct {
    Export export;
    Wrap wrap;
    bool drops_annotations; /* the comments that `annotate` makes */
    bool needs_number;      /* even before a move of Black's */
    bool opens_line;        /* no ply of the line is out yet */
    bool omits_number;      /* of the current ply, as a sheet does */
    bool is_renumbered;     /* the current ply's number is not the one that was due */
    bool kept_glyph;        /* the last word was a move as it stood, with any glyph or draw offer */
    bool after_misspelling; /* the last word was one, which a second would join */
    const Token *written_number; /* the source's for the next ply, or NULL */
    int32_t reached;             /* the current token, AT_HEADER or AT_END */
    size_t next_doubt;
    uint32_t last_move; /* the game's last tokens of these kinds, once they have been looked for */
    uint32_t last_result;
} Emitter;

/* Finish with export_finish. */
void emitter_start(Emitter *emitter, Wrap wrap, const Record *record, const Verdict *verdict,
                   const ExportStyle *style);

/* Steps to the next token; false after the last. */
static inline bool emitter_step(Emitter *emitter) {
    const bool more = export_next(&emitter->export);
    emitter->reached = more ? (int32_t)emitter->export.walk.index : AT_END;
    if (more && emitter->export.walk.token->kind == TOKEN_NUMBER) {
        emitter->written_number = emitter->export.walk.token;
    }
    return more;
}

/* Whether the current ply's place in the count is known. From unreadable text or a move that failed
 * on it is a guess, so there the author's numbers are written, and no others. */
static inline bool emitter_can_count(const Emitter *emitter) {
    const Walk *const walk = &emitter->export.walk;
    return !walk->line->stopped_before_last && walk->token->kind != TOKEN_JUNK;
}

/* Whether the current token has text of its own. A number that is due has none, since its ply
 * writes it. To be asked once for each token. */
bool emitter_keeps(Emitter *emitter);
void emit_token(Emitter *emitter);

/* Whether a doubt is due that no comment has taken along. Each is written after its token. */
static inline bool emitter_has_doubt(const Emitter *emitter) {
    const Verdict *const verdict = emitter->export.verdict;
    return emitter->next_doubt < verdict->doubts.count &&
           verdict->doubts.items[emitter->next_doubt].token <= emitter->reached;
}
void emit_doubt(Emitter *emitter);

/* Steps to the next token that has text of its own. The doubts that are due must be out. */
static inline bool emitter_next(Emitter *emitter) {
    Walk *const walk = &emitter->export.walk;
    INVARIANT(!emitter_has_doubt(emitter));
    while (emitter_step(emitter)) {
        const bool is_due_number = walk->token->kind == TOKEN_NUMBER && !walk->renumbers;
        if (walk->token->kind == TOKEN_OPEN && emitter->export.strip & STRIP_VARIATIONS) {
            walk_skip_variation(walk);
        } else if (token_is_ply(walk->token) || (!is_due_number && emitter_keeps(emitter))) {
            return true;
        }
    }
    return false;
}

/* Like emitter_next, but on the way it writes the tokens before `end` that no doubt follows. */
bool emit_tokens_before(Emitter *emitter, int64_t end);

void emit_comment(Emitter *emitter, Slice text);
/* As the comment that `annotate` adds. */
void emit_finding(Emitter *emitter, Code code, Slice message);
void emit_raw_tag(Emitter *emitter, Slice name, Slice value);
void emit_unclosed_variation(Emitter *emitter);
void emit_raw_result(Emitter *emitter, Outcome outcome);
/* One that is due changes nothing, so it can show a reader that movetext stands here. */
void emit_raw_number(Emitter *emitter, uint32_t number);

#endif
