/* One table holds every label and heading. A cell's text is reduced to a key (small letters, with
 * no accents, spaces or punctuation) and looked up there. A label of two parts, such as "Elo Weiß"
 * or "White's signature", is a side and another word of the table, in either order. */
#include "parser/sheet/labels.h"

#include "parser/record/record.h"
#include "parser/text/text.h"

enum { EN, DE, ES, FR, IT, NL, PT, PL, RU, CS, HU, RO, DA, NO, SV, FI, ET };
enum { LONGEST_LABEL = 56, KEY_SIZE = 2 * LONGEST_LABEL };

static const char *const LANGUAGE_CODES[LANGUAGE_COUNT] = {
    "en", "de", "es", "fr", "it", "nl", "pt", "pl", "ru",
    "cs", "hu", "ro", "da", "no", "sv", "fi", "et",
};

/* To accept a new word, add its key: "Résultat" is "resultat", and "N.º" is "n". */
/* clang-format off */
static const LabelWords WORDS[] = {
    {LABEL_WHITE, EN, {"white", "whites"}},
    {LABEL_BLACK, EN, {"black", "blacks"}},
    {LABEL_EVENT, EN, {"event", "tournament", "competition"}},
    {LABEL_SITE, EN, {"site", "place", "venue", "location"}},
    {LABEL_DATE, EN, {"date"}},
    {LABEL_ROUND, EN, {"round", "roundno"}},
    {LABEL_BOARD, EN, {"board", "boardno", "table"}},
    {LABEL_GAME, EN, {"game", "gameno"}},
    {LABEL_SECTION, EN, {"section"}},
    {LABEL_TIME_CONTROL, EN, {"timecontrol"}},
    {LABEL_OPENING, EN, {"opening"}},
    {LABEL_RATING, EN, {"elo", "rating", "rtg", "grade"}},
    {LABEL_TEAM, EN, {"team", "club"}},
    {LABEL_FIDE_ID, EN, {"fideid", "fide-id", "idfide", "fideno", "fidenr", "codefide"}},
    {LABEL_START_NUMBER, EN, {"startno", "startnr", "pairingno"}},
    {LABEL_TITLE, EN, {"title"}},
    {LABEL_NAME, EN, {"name", "player"}},
    {LABEL_RESULT, EN, {"result", "finalresult"}},
    {LABEL_POINTS, EN, {"score", "points"}},
    {LABEL_TERMINATION, EN, {"termination"}},
    {LABEL_ARBITER, EN, {"arbiter", "chiefarbiter", "referee"}},
    {LABEL_SIGNATURE, EN, {"signature", "signatures", "signed", "signedby"}},
    {LABEL_REMARK, EN, {"remark", "remarks", "comment", "comments", "note", "notes"}},
    {LABEL_PAGE, EN, {"page", "sheet"}},
    {LABEL_NUMBER, EN, {"no", "#", "n", "nr", "num", "number", "moveno", "movenumber"}},
    {LABEL_MOVE, EN, {"move", "moves"}},
    {LABEL_CLOCK, EN, {"time", "clock", "timeleft", "min"}},

    {LABEL_WHITE, DE, {"weiss"}},
    {LABEL_BLACK, DE, {"schwarz"}},
    {LABEL_EVENT, DE, {"turnier", "veranstaltung", "wettkampf"}},
    {LABEL_SITE, DE, {"ort", "spielort"}},
    {LABEL_DATE, DE, {"datum"}},
    {LABEL_ROUND, DE, {"runde"}},
    {LABEL_BOARD, DE, {"brett", "tisch"}},
    {LABEL_GAME, DE, {"partie"}},
    {LABEL_SECTION, DE, {"gruppe"}},
    {LABEL_TIME_CONTROL, DE, {"bedenkzeit"}},
    {LABEL_OPENING, DE, {"eroffnung"}},
    {LABEL_RATING, DE, {"elo", "dwz", "wertung"}},
    {LABEL_TEAM, DE, {"verein", "mannschaft"}},
    {LABEL_NAME, DE, {"name", "spieler"}},
    {LABEL_RESULT, DE, {"ergebnis", "resultat"}},
    {LABEL_POINTS, DE, {"punkte"}},
    {LABEL_ARBITER, DE, {"schiedsrichter", "schiedsrichterin", "turnierleiter"}},
    {LABEL_SIGNATURE, DE, {"unterschrift", "unterschriften"}},
    {LABEL_REMARK, DE, {"bemerkung", "bemerkungen", "kommentar", "anmerkung", "anmerkungen"}},
    {LABEL_PAGE, DE, {"seite", "blatt"}},
    {LABEL_NUMBER, DE, {"nr"}},
    {LABEL_MOVE, DE, {"zug", "zuge"}},
    {LABEL_CLOCK, DE, {"zeit", "uhr", "restzeit"}},

    {LABEL_WHITE, ES, {"blancas"}},
    {LABEL_BLACK, ES, {"negras"}},
    {LABEL_EVENT, ES, {"torneo", "evento", "competicion"}},
    {LABEL_SITE, ES, {"lugar", "sede", "sitio"}},
    {LABEL_DATE, ES, {"fecha"}},
    {LABEL_ROUND, ES, {"ronda"}},
    {LABEL_BOARD, ES, {"tablero", "mesa"}},
    {LABEL_GAME, ES, {"partida"}},
    {LABEL_TIME_CONTROL, ES, {"ritmo", "ritmodejuego"}},
    {LABEL_OPENING, ES, {"apertura"}},
    {LABEL_RATING, ES, {"elo"}},
    {LABEL_TEAM, ES, {"club", "equipo"}},
    {LABEL_NAME, ES, {"nombre", "jugador"}},
    {LABEL_RESULT, ES, {"resultado"}},
    {LABEL_POINTS, ES, {"puntos"}},
    {LABEL_ARBITER, ES, {"arbitro"}},
    {LABEL_SIGNATURE, ES, {"firma", "firmas"}},
    {LABEL_REMARK, ES, {"comentario", "comentarios", "observaciones", "notas"}},
    {LABEL_PAGE, ES, {"pagina", "hoja"}},
    {LABEL_NUMBER, ES, {"n", "no", "num", "numero"}},
    {LABEL_MOVE, ES, {"jugada", "jugadas", "movimiento"}},
    {LABEL_CLOCK, ES, {"tiempo", "reloj"}},

    {LABEL_WHITE, FR, {"blancs", "blanc"}},
    {LABEL_BLACK, FR, {"noirs", "noir"}},
    {LABEL_EVENT, FR, {"tournoi", "evenement", "competition"}},
    {LABEL_SITE, FR, {"lieu"}},
    {LABEL_DATE, FR, {"date"}},
    {LABEL_ROUND, FR, {"ronde", "tour"}},
    {LABEL_BOARD, FR, {"echiquier", "table", "plateau"}},
    {LABEL_GAME, FR, {"partie"}},
    {LABEL_TIME_CONTROL, FR, {"cadence"}},
    {LABEL_OPENING, FR, {"ouverture"}},
    {LABEL_RATING, FR, {"elo", "classement"}},
    {LABEL_TEAM, FR, {"club", "equipe"}},
    {LABEL_NAME, FR, {"nom", "joueur"}},
    {LABEL_RESULT, FR, {"resultat"}},
    {LABEL_POINTS, FR, {"score", "points"}},
    {LABEL_ARBITER, FR, {"arbitre"}},
    {LABEL_SIGNATURE, FR, {"signature", "signatures"}},
    {LABEL_REMARK, FR, {"commentaire", "commentaires", "remarque", "remarques", "observations"}},
    {LABEL_PAGE, FR, {"page", "feuille"}},
    {LABEL_NUMBER, FR, {"n", "no", "numero"}},
    {LABEL_MOVE, FR, {"coup", "coups"}},
    {LABEL_CLOCK, FR, {"temps", "pendule"}},

    {LABEL_WHITE, IT, {"bianco", "bianchi"}},
    {LABEL_BLACK, IT, {"nero", "neri"}},
    {LABEL_EVENT, IT, {"torneo", "evento", "manifestazione"}},
    {LABEL_SITE, IT, {"luogo", "sede", "localita"}},
    {LABEL_DATE, IT, {"data"}},
    {LABEL_ROUND, IT, {"turno"}},
    {LABEL_BOARD, IT, {"scacchiera", "tavolo"}},
    {LABEL_GAME, IT, {"partita"}},
    {LABEL_TIME_CONTROL, IT, {"cadenza"}},
    {LABEL_OPENING, IT, {"apertura"}},
    {LABEL_RATING, IT, {"elo"}},
    {LABEL_TEAM, IT, {"circolo", "squadra"}},
    {LABEL_NAME, IT, {"nome", "giocatore"}},
    {LABEL_RESULT, IT, {"risultato"}},
    {LABEL_POINTS, IT, {"punti"}},
    {LABEL_ARBITER, IT, {"arbitro"}},
    {LABEL_SIGNATURE, IT, {"firma", "firme"}},
    {LABEL_REMARK, IT, {"commento", "commenti", "note"}},
    {LABEL_PAGE, IT, {"pagina", "foglio"}},
    {LABEL_NUMBER, IT, {"n", "nr", "numero"}},
    {LABEL_MOVE, IT, {"mossa", "mosse"}},
    {LABEL_CLOCK, IT, {"tempo", "orologio"}},

    {LABEL_WHITE, NL, {"wit"}},
    {LABEL_BLACK, NL, {"zwart"}},
    {LABEL_EVENT, NL, {"toernooi", "evenement", "wedstrijd"}},
    {LABEL_SITE, NL, {"plaats", "locatie"}},
    {LABEL_DATE, NL, {"datum"}},
    {LABEL_ROUND, NL, {"ronde"}},
    {LABEL_BOARD, NL, {"bord", "tafel"}},
    {LABEL_GAME, NL, {"partij"}},
    {LABEL_TIME_CONTROL, NL, {"speeltempo", "bedenktijd"}},
    {LABEL_RATING, NL, {"elo", "rating"}},
    {LABEL_TEAM, NL, {"club", "vereniging", "team"}},
    {LABEL_NAME, NL, {"naam", "speler"}},
    {LABEL_RESULT, NL, {"uitslag", "resultaat"}},
    {LABEL_POINTS, NL, {"punten"}},
    {LABEL_ARBITER, NL, {"arbiter", "scheidsrechter", "wedstrijdleider"}},
    {LABEL_SIGNATURE, NL, {"handtekening", "handtekeningen"}},
    {LABEL_REMARK, NL, {"opmerking", "opmerkingen", "commentaar"}},
    {LABEL_PAGE, NL, {"pagina", "blad"}},
    {LABEL_NUMBER, NL, {"nr"}},
    {LABEL_MOVE, NL, {"zet", "zetten"}},
    {LABEL_CLOCK, NL, {"tijd", "klok"}},

    {LABEL_WHITE, PT, {"brancas"}},
    {LABEL_BLACK, PT, {"pretas", "negras"}},
    {LABEL_EVENT, PT, {"torneio", "evento", "competicao"}},
    {LABEL_SITE, PT, {"local"}},
    {LABEL_DATE, PT, {"data"}},
    {LABEL_ROUND, PT, {"rodada", "ronda", "sessao"}},
    {LABEL_BOARD, PT, {"tabuleiro", "mesa"}},
    {LABEL_GAME, PT, {"partida"}},
    {LABEL_TIME_CONTROL, PT, {"ritmo"}},
    {LABEL_OPENING, PT, {"abertura"}},
    {LABEL_RATING, PT, {"elo", "rating"}},
    {LABEL_TEAM, PT, {"clube", "equipa", "equipe"}},
    {LABEL_NAME, PT, {"nome", "jogador"}},
    {LABEL_RESULT, PT, {"resultado"}},
    {LABEL_POINTS, PT, {"pontos"}},
    {LABEL_ARBITER, PT, {"arbitro"}},
    {LABEL_SIGNATURE, PT, {"assinatura", "assinaturas"}},
    {LABEL_REMARK, PT, {"comentario", "comentarios", "observacoes", "notas"}},
    {LABEL_PAGE, PT, {"pagina", "folha"}},
    {LABEL_NUMBER, PT, {"n", "no", "numero"}},
    {LABEL_MOVE, PT, {"lance", "lances", "jogada"}},
    {LABEL_CLOCK, PT, {"tempo", "relogio"}},

    {LABEL_WHITE, PL, {"biale", "bialych"}},
    {LABEL_BLACK, PL, {"czarne", "czarnych"}},
    {LABEL_EVENT, PL, {"turniej", "zawody", "wydarzenie"}},
    {LABEL_SITE, PL, {"miejsce", "miejscowosc"}},
    {LABEL_DATE, PL, {"data"}},
    {LABEL_ROUND, PL, {"runda"}},
    {LABEL_BOARD, PL, {"szachownica", "stol", "deska", "plansza"}},
    {LABEL_GAME, PL, {"partia"}},
    {LABEL_TIME_CONTROL, PL, {"tempogry"}},
    {LABEL_OPENING, PL, {"debiut"}},
    {LABEL_RATING, PL, {"elo", "ranking"}},
    {LABEL_TEAM, PL, {"klub", "druzyna"}},
    {LABEL_NAME, PL, {"nazwisko", "zawodnik"}},
    {LABEL_RESULT, PL, {"wynik", "rezultat"}},
    {LABEL_POINTS, PL, {"punkty"}},
    {LABEL_ARBITER, PL, {"sedzia", "sedziego"}},
    {LABEL_SIGNATURE, PL, {"podpis", "podpisy"}},
    {LABEL_REMARK, PL, {"uwagi", "komentarz"}},
    {LABEL_PAGE, PL, {"strona"}},
    {LABEL_NUMBER, PL, {"nr", "lp"}},
    {LABEL_MOVE, PL, {"ruch", "posuniecie"}},
    {LABEL_CLOCK, PL, {"czas", "zegar"}},

    {LABEL_WHITE, RU, {"белые", "белых"}},
    {LABEL_BLACK, RU, {"черные", "черных"}},
    {LABEL_EVENT, RU, {"турнир", "соревнование", "событие"}},
    {LABEL_SITE, RU, {"место", "город", "местопроведения"}},
    {LABEL_DATE, RU, {"дата"}},
    {LABEL_ROUND, RU, {"тур", "раунд"}},
    {LABEL_BOARD, RU, {"доска", "стол"}},
    {LABEL_GAME, RU, {"партия"}},
    {LABEL_TIME_CONTROL, RU, {"контроль", "контрольвремени"}},
    {LABEL_OPENING, RU, {"дебют"}},
    {LABEL_RATING, RU, {"эло", "рейтинг"}},
    {LABEL_TEAM, RU, {"клуб", "команда"}},
    {LABEL_NAME, RU, {"фамилия", "игрок"}},
    {LABEL_RESULT, RU, {"результат", "итог"}},
    {LABEL_POINTS, RU, {"очки", "счет"}},
    {LABEL_ARBITER, RU, {"судья", "судьи", "арбитр"}},
    {LABEL_SIGNATURE, RU, {"подпись", "подписи"}},
    {LABEL_REMARK, RU, {"комментарий", "примечание", "примечания"}},
    {LABEL_PAGE, RU, {"страница", "лист"}},
    {LABEL_NUMBER, RU, {"№", "номер"}},
    {LABEL_MOVE, RU, {"ход", "ходы"}},
    {LABEL_CLOCK, RU, {"время", "часы"}},

    {LABEL_WHITE, CS, {"bily", "bile"}},    {LABEL_BLACK, CS, {"cerny", "cerne"}},
    {LABEL_EVENT, CS, {"turnaj"}},          {LABEL_ROUND, CS, {"kolo"}},
    {LABEL_RESULT, CS, {"vysledek"}},       {LABEL_MOVE, CS, {"tah"}},
    {LABEL_WHITE, HU, {"vilagos"}},         {LABEL_BLACK, HU, {"sotet"}},
    {LABEL_EVENT, HU, {"verseny"}},         {LABEL_ROUND, HU, {"fordulo"}},
    {LABEL_RESULT, HU, {"eredmeny"}},       {LABEL_MOVE, HU, {"lepes"}},
    {LABEL_WHITE, RO, {"alb", "albul"}},    {LABEL_BLACK, RO, {"negru", "negrul"}},
    {LABEL_EVENT, RO, {"turneu"}},          {LABEL_ROUND, RO, {"runda"}},
    {LABEL_RESULT, RO, {"rezultat"}},       {LABEL_MOVE, RO, {"mutare"}},
    {LABEL_WHITE, DA, {"hvid"}},            {LABEL_BLACK, DA, {"sort"}},
    {LABEL_EVENT, DA, {"turnering"}},       {LABEL_ROUND, DA, {"runde"}},
    {LABEL_RESULT, DA, {"resultat"}},       {LABEL_DATE, DA, {"dato"}},
    {LABEL_WHITE, NO, {"hvit"}},            {LABEL_BLACK, NO, {"svart", "sort"}},
    {LABEL_WHITE, SV, {"vit"}},             {LABEL_BLACK, SV, {"svart"}},
    {LABEL_ROUND, SV, {"rond"}},            {LABEL_MOVE, SV, {"drag"}},
    {LABEL_WHITE, FI, {"valkea"}},          {LABEL_BLACK, FI, {"musta"}},
    {LABEL_EVENT, FI, {"turnaus"}},         {LABEL_ROUND, FI, {"kierros"}},
    {LABEL_RESULT, FI, {"tulos"}},          {LABEL_MOVE, FI, {"siirto"}},
    {LABEL_WHITE, ET, {"valge"}},           {LABEL_BLACK, ET, {"must"}},
    {LABEL_EVENT, ET, {"turniir"}},         {LABEL_ROUND, ET, {"voor"}},
    {LABEL_RESULT, ET, {"tulemus"}},        {LABEL_MOVE, ET, {"kaik"}},
};

/* The plain letter of each character from U+00C0 to U+017F. */
static const char PLAIN_LETTERS[] =
    "aaaaaaaceeeeiiiidnooooo?ouuuuy?s" "aaaaaaaceeeeiiiidnooooo?ouuuuy?y"
    "aaaaaaccccccccddddeeeeeeeeeegggg" "gggghhhhiiiiiiiiii??jjkkklllllll"
    "lllnnnnnnnnnoooooo??rrrrrrssssss" "ssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
/* clang-format on */

typedef struct {
    char text[KEY_SIZE];
    size_t length;
} Key;

static void key_add_character(Key *key, uint32_t code, Slice written) {
    enum { FIRST_ACCENTED = 0xc0, SHARP_S = 0xdf, CAPITAL_SHARP_S = 0x1e9e };
    enum { CAPITAL_A = 0x410, SMALL_A = 0x430, SMALL_IE = 0x435, SMALL_YA = 0x44f };
    enum { CAPITAL_IO = 0x401, SMALL_IO = 0x451 };
    if (code == CAPITAL_IO || code == SMALL_IO) {
        code = SMALL_IE;
    }
    if (code < 0x80) {
        key->text[key->length++] = to_lower((char)code);
    } else if (code == SHARP_S || code == CAPITAL_SHARP_S) {
        key->text[key->length++] = 's';
        key->text[key->length++] = 's';
    } else if (code >= FIRST_ACCENTED && code < FIRST_ACCENTED + sizeof PLAIN_LETTERS - 1) {
        key->text[key->length++] = PLAIN_LETTERS[code - FIRST_ACCENTED];
    } else if (code >= CAPITAL_A && code <= SMALL_YA) {
        const uint32_t small = code < SMALL_A ? code + (SMALL_A - CAPITAL_A) : code;
        key->text[key->length++] = (char)(0xc0U | small >> 6U);
        key->text[key->length++] = (char)(0x80U | (small & 0x3fU));
    } else {
        memcpy(key->text + key->length, written.data, written.length);
        key->length += written.length;
    }
}

/* Punctuation, the signs of "N°" and "N.º", and accents that are characters of their own. */
static bool is_left_out(uint32_t code) {
    enum { NO_BREAK_SPACE = 0xa0, DEGREE = 0xb0, ORDINAL = 0xba, APOSTROPHE = 0x2019 };
    enum { FIRST_ACCENT = 0x300, LAST_ACCENT = 0x36f };
    if (code < 0x80) {
        return is_one_of((char)code, " \t\n.'()");
    }
    return code == NO_BREAK_SPACE || code == DEGREE || code == ORDINAL || code == APOSTROPHE ||
           (code >= FIRST_ACCENT && code <= LAST_ACCENT);
}

/* `text` is at most LONGEST_LABEL bytes long. */
static Key key_of(Slice text) {
    Key key = {.length = 0};
    while (text.length) {
        const char *const start = text.data;
        const uint32_t code = utf8_next(&text);
        if (!is_left_out(code)) {
            key_add_character(&key, code, (Slice){start, (size_t)(text.data - start)});
        }
    }
    return key;
}

static inline bool has_key(const LabelWords *words, const Key *key) {
    for (size_t i = 0; i < MOST_SYNONYMS && words->keys[i]; i++) {
        if (words->keys[i][0] == key->text[0] &&
            slice_is((Slice){key->text, key->length}, words->keys[i])) {
            return true;
        }
    }
    return false;
}

/* Searches the languages up to `last_language`. */
static Label look_up_in(Slice text, int last_language) {
    const Key key = key_of(text);
    Label label = {.side = SIDE_NONE};
    const LabelWords *const end = WORDS + (key.length ? COUNT_OF(WORDS) : 0);
    for (const LabelWords *words = WORDS; words < end && words->language <= last_language;
         words++) {
        if (has_key(words, &key)) {
            label.meaning = words->meaning;
            label.languages |= 1U << (unsigned)words->language;
            if (words->language == EN) { /* most sheets are, and need no more of the table */
                break;
            }
        }
    }
    if (label.meaning == LABEL_WHITE || label.meaning == LABEL_BLACK) {
        label.side = label.meaning == LABEL_WHITE ? SIDE_WHITE : SIDE_BLACK;
    }
    return label;
}

static Label look_up(Slice text) {
    return look_up_in(text, ET);
}

/* What `word` means when `owner` stands beside it: "Time" and "White", "Signature" and "Arbiter".
 */
static Label join(Label word, Label owner) {
    const bool signs = word.meaning == LABEL_SIGNATURE && owner.meaning != LABEL_NONE;
    const bool has_sides = (word.meaning >= LABEL_RATING && word.meaning <= LABEL_POINTS) ||
                           word.meaning == LABEL_BOARD || word.meaning == LABEL_REMARK ||
                           word.meaning == LABEL_MOVE || word.meaning == LABEL_CLOCK;
    if (!signs && !(has_sides && owner.side != SIDE_NONE)) {
        return (Label){.side = SIDE_NONE};
    }
    if (word.meaning == LABEL_NAME) {
        return owner;
    }
    return (Label){word.meaning, owner.side, .languages = owner.languages};
}

/* Examples: "Elo Weiß", and "Signature des Blancs". */
static Label look_up_two_parts(Slice text) {
    static const char *const PARTICLES[] = {"of",  "for", "by", "the", "de",  "des", "du",
                                            "del", "dei", "di", "der", "von", "van", "do",
                                            "da",  "das", "-",  "–",   "/"};
    const Slice first = text_next_word(&text);
    Slice last = text_next_word(&text);
    if (text.length && slice_choice(last, PARTICLES, COUNT_OF(PARTICLES)) >= 0) {
        last = text_next_word(&text);
    }
    if (!last.length || text.length) {
        return (Label){.side = SIDE_NONE};
    }
    const Label one = look_up(first);
    if (one.meaning == LABEL_NONE) {
        return one;
    }
    const Label other = look_up(last);
    const Label joined = join(one, other);
    return joined.meaning != LABEL_NONE ? joined : join(other, one);
}

/* Programs write English. These words are no labels on a printed form, where "San" is more likely a
 * name. */
static const LabelWords HEADINGS[] = {
    {LABEL_MOVE, EN, {"san", "uci", "pgn", "an", "notation", "movetext"}},
    {LABEL_NAME, EN, {"username"}},
    {LABEL_PLY, EN, {"ply", "halfmove", "half-move", "half_move"}},
    {LABEL_SIDE, EN, {"side", "color", "colour", "side_to_move"}},
    {LABEL_NUMBER, EN, {"id", "index", "turn", "fullmove"}},
};

static Label look_up_heading(Slice text) {
    const Key key = key_of(text);
    for (size_t i = 0; key.length && i < COUNT_OF(HEADINGS); i++) {
        if (has_key(&HEADINGS[i], &key)) {
            return (Label){.meaning = HEADINGS[i].meaning, .side = SIDE_NONE};
        }
    }
    return look_up_in(text, EN);
}

/* Examples: "white_move", "WhiteMove", "move_number", "game_id". */
static Label look_up_identifier(Slice text) {
    size_t joint = 1;
    while (joint < text.length && !is_one_of(text.data[joint], "_-") &&
           !(is_upper(text.data[joint]) && is_lower(text.data[joint - 1]))) {
        joint++;
    }
    if (joint >= text.length || text_find_char(text, ' ') < text.length) {
        return (Label){.side = SIDE_NONE};
    }
    const Label one = look_up_heading((Slice){text.data, joint});
    const Label other = look_up_heading(slice_from(text, joint + !is_letter(text.data[joint])));
    if (one.meaning == LABEL_MOVE && other.meaning == LABEL_NUMBER) {
        return other;
    }
    if (other.meaning == LABEL_NUMBER || other.meaning == one.meaning) {
        return one;
    }
    const Label joined = join(one, other);
    return joined.meaning != LABEL_NONE ? joined : join(other, one);
}

static Label read_without_colon(Slice text) {
    if (slice_is_nocase(text, "W")) {
        return (Label){LABEL_WHITE, SIDE_WHITE, .is_initial = true};
    }
    if (slice_is_nocase(text, "B")) {
        return (Label){LABEL_BLACK, SIDE_BLACK, .is_initial = true};
    }
    if (slice_is(text, "WhiteElo") || slice_is(text, "BlackElo")) {
        return (Label){LABEL_RATING, .side = text.data[0] == 'W' ? SIDE_WHITE : SIDE_BLACK};
    }
    const bool is_tag = tag_id(text) != TAG_OTHER;
    Label label = look_up_in(text, is_tag ? EN : ET);
    if (label.meaning == LABEL_NONE) {
        label = is_tag ? (Label){.meaning = LABEL_STANDARD, .side = SIDE_NONE}
                       : look_up_two_parts(text);
    }
    if (label.meaning == LABEL_NONE) { /* as a field, "White_Elo" is a tag of that very name */
        const Label heading = look_up_identifier(text);
        label = heading.meaning >= LABEL_NUMBER ? heading : label;
    }
    return label;
}

/* No label has a digit or a question mark, which spares most values the search. */
static bool could_be_label(Slice text) {
    for (size_t i = 0; i < text.length; i++) {
        if (is_digit(text.data[i]) || text.data[i] == '?') {
            return false;
        }
    }
    return true;
}

Label label_read(Slice text) {
    const bool has_colon = text.length && text.data[text.length - 1] == ':';
    text = text_trim((Slice){text.data, text.length - has_colon});
    Label label = {.side = SIDE_NONE};
    if (text.length <= LONGEST_LABEL && could_be_label(text)) {
        label = read_without_colon(text);
    }
    label.has_colon = has_colon;
    return label;
}

Label label_read_heading(Slice text) {
    Label label = label_read(text);
    if (label.meaning == LABEL_NONE && text.length <= LONGEST_LABEL) {
        label = look_up_heading(text);
        label = label.meaning == LABEL_NONE ? look_up_identifier(text) : label;
    }
    return label;
}

const char *label_tag_name(Meaning meaning, Side side) {
    static const char *const NAMES[LABEL_COUNT] = {
        [LABEL_WHITE] = "White",         [LABEL_BLACK] = "Black",
        [LABEL_EVENT] = "Event",         [LABEL_SITE] = "Site",
        [LABEL_DATE] = "Date",           [LABEL_ROUND] = "Round",
        [LABEL_BOARD] = "Board",         [LABEL_GAME] = "Game",
        [LABEL_SECTION] = "Section",     [LABEL_TIME_CONTROL] = "TimeControl",
        [LABEL_OPENING] = "Opening",     [LABEL_RESULT] = "Result",
        [LABEL_ARBITER] = "Arbiter",     [LABEL_TERMINATION] = "Termination",
        [LABEL_SIGNATURE] = "Signature",
    };
    static const char *const NAMES_BY_SIDE[LABEL_COUNT][2] = {
        [LABEL_RATING] = {"WhiteElo", "BlackElo"},
        [LABEL_TEAM] = {"WhiteTeam", "BlackTeam"},
        [LABEL_FIDE_ID] = {"WhiteFideId", "BlackFideId"},
        [LABEL_START_NUMBER] = {"WhiteStartNo", "BlackStartNo"},
        [LABEL_TIME_USED] = {"WhiteTime", "BlackTime"},
        [LABEL_TITLE] = {"WhiteTitle", "BlackTitle"},
        [LABEL_SIGNATURE] = {"WhiteSignature", "BlackSignature"},
    };
    if (side != SIDE_NONE && NAMES_BY_SIDE[meaning][side]) {
        return NAMES_BY_SIDE[meaning][side];
    }
    return NAMES[meaning];
}

const LabelWords *label_words(size_t row) {
    if (row < COUNT_OF(WORDS)) {
        return &WORDS[row];
    }
    row -= COUNT_OF(WORDS);
    return row < COUNT_OF(HEADINGS) ? &HEADINGS[row] : NULL;
}

const char *language_code(size_t language) {
    return LANGUAGE_CODES[language];
}

bool label_is_in(Label label, const char *language) {
    const int index =
        language ? slice_choice(slice_of(language), LANGUAGE_CODES, LANGUAGE_COUNT) : -1;
    return !label.languages || (index >= 0 && label.languages >> index & 1U);
}
