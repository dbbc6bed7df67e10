/* Every kind of finding, in the order in which `explain` and SARIF list them. A row gives the
 * code and then the fields of its CodeInfo. codes.h makes the enum of this list, and codes.c the
 * table, each with its own meaning of FINDING; so the file has no include guard. */

#define PAIRING(round, white, black)                                                               \
    "[Round \"" round "\"] [White \"" white "\"] [Black \"" black "\"]\n"

/* clang-format off */
FINDING(CODE_SYNTAX, "syntax", SEVERITY_ERROR, CODE_ALWAYS_STOPS, "Text that cannot be read",
    "The text is no move, number, comment or result, or a parenthesis or brace has no "
    "partner. Correct the spelling, or put a remark in braces. For an article, with "
    "sentences between the moves, use 'alicepgn extract'.",
    "1. e4 d9 2. Be2 *")
FINDING(CODE_UNCLOSED_COMMENT, "unclosed-comment", SEVERITY_ERROR, CODE_ALWAYS_STOPS,
    "A comment that is never closed",
    "The input ends inside a comment, or the comment runs over the next game's tags. Add "
    "the closing brace. Reading resumes at the first tag line inside the comment.",
    "1. e4 {a strong start d5 *")
FINDING(CODE_BAD_FEN, "bad-fen", SEVERITY_ERROR, 0, "A malformed or impossible position",
    "Each side needs one king and at most 16 pieces, no square is taken twice, no pawn is on "
    "rank 1 or 8, and the side not to move is not in check. A piece on board B has '|' "
    "before it.",
    "[FEN \"8/8/8/8/8/8/8/4K3 w - - 0 1\"]\n*")
FINDING(CODE_BAD_TAG, "bad-tag", SEVERITY_ERROR, 0, "A tag whose value cannot be used",
    "Result, Variant, SetUp, EnPassant, BoardMarks and PieceLetters decide how a game is "
    "read and judged, so their values must be known ones.",
    "[EnPassant \"yes\"]\n1. e4 *")
FINDING(CODE_ILLEGAL_MOVE, "illegal-move", SEVERITY_ERROR, CODE_ALWAYS_STOPS,
    "A move that the rules forbid",
    "A move must be legal on the board where the piece stands, its target must be empty on "
    "the other board, and the king must be safe after the piece has passed over. The slip "
    "may lie in an earlier move: 'alicepgn repair' looks for it.",
    "1. Nf3 e6 2. Ne5 Bc5 3. Nxf7 Kxf7 *")
FINDING(CODE_AMBIGUOUS_MOVE, "ambiguous-move", SEVERITY_ERROR, CODE_ALWAYS_STOPS,
    "A move with more than one reading",
    "Pieces on both boards count when a move is named. Add the file or rank of origin, or a "
    "board mark. Where the piece letters fit two languages, name one with --pieces.",
    "1. d3 Nf6 2. Nc3 c5 3. Qd2 Nc6 4. d4 Rb8 5. e3 g5 6. f4 Rg8 *")
FINDING(CODE_MISSING_MOVE, "missing-move", SEVERITY_ERROR, CODE_ALWAYS_STOPS,
    "A gap in the main line",
    "'--', 'Z0', question marks or an empty cell stand where a move should. 'alicepgn repair' "
    "lists the moves that fit the rest of the game.",
    "1. e4 -- 2. Be2 *")
FINDING(CODE_FALSE_MATE, "false-mate", SEVERITY_ERROR, CODE_IS_FIXABLE | CODE_LISTS_REPLIES,
    "A mate claim that is not mate",
    "A piece checks from the board it arrives on, and a defender can block by arriving from "
    "the other board. So much that looks like mate is not. 'alicepgn explain claims' lists the "
    "words that claim it.",
    "1. e4 d5 2. Be2 Nf6 3. Bb5# 1-0")
FINDING(CODE_FALSE_STALEMATE, "false-stalemate", SEVERITY_ERROR,
    CODE_IS_FIXABLE | CODE_LISTS_REPLIES, "A stalemate claim that is not stalemate",
    "The side to move has a legal move on one of the boards, or is in check.",
    "1. e4 stalemate")
FINDING(CODE_FALSE_FORCED_MATE, "false-forced-mate", SEVERITY_ERROR, CODE_NEEDS_PROOF,
    "A mate in N that cannot be forced",
    "An announcement or a stipulation says that mate can be forced within N moves, but "
    "there is a defence. Under a stipulation, the first move of the main line must be the"
    " key.",
    "1. e4 {White mates in 2} *")
FINDING(CODE_WRONG_BOARD, "wrong-board", SEVERITY_ERROR, CODE_IS_FIXABLE,
    "A board annotation that disagrees with the replay",
    "'/A' and '/B' name the board on which the piece arrives. If a record names the board "
    "it leaves, use --board-marks departure. If all of three or more marks are wrong, that is "
    "one finding.",
    "1. e4/B d5/A 2. Be2/B *")
FINDING(CODE_WRONG_POSITION, "wrong-position", SEVERITY_ERROR, 0,
    "A [%fen] that disagrees with the replay",
    "A [%fen] comment states the position after its move. Only the fields it gives are "
    "compared.",
    "1. e4 {[%fen rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR]} *")
FINDING(CODE_WRONG_MOVE, "wrong-move", SEVERITY_ERROR, 0,
    "A stated move that is not the move played",
    "A dump's san or uci, or a [%move] comment, names another move than the one that the "
    "record plays there.",
    "1. e4 {[%move d2d4]} *")
FINDING(CODE_WRONG_RESULT, "wrong-result", SEVERITY_ERROR, 0, "A result that contradicts the board",
    "Checkmate wins and stalemate draws, whatever else was recorded.",
    "1. e4 d5 2. Be2 dxe4 3. Bb5# 0-1")
FINDING(CODE_RESULT_CONFLICT, "result-conflict", SEVERITY_ERROR, 0, "Two different results",
    "The Result tag and the markers that close the game name different outcomes.",
    "[Result \"1-0\"]\n1. e4 d5 0-1")
FINDING(CODE_INCOMPLETE_DUMP, "incomplete-dump", SEVERITY_ERROR, 0, "A dump that lacks moves",
    "The dump was written with --positions final, or by version 1.0 from a game that did "
    "not replay, so the game cannot be read back whole. Dump it again from its record.",
    "1. e4 {[%incomplete] the dump ends here} *")
FINDING(CODE_LIMIT, "limit", SEVERITY_ERROR, CODE_ALWAYS_STOPS | CODE_EXAMPLE_IN_WORDS,
    "A game past a limit",
    "A game may take 16 MiB, hold 100,000 moves with its variations, and nest variations "
    "200 deep. Past that it is not judged, and reading resumes at the next game.",
    "1. e4 (1. d4 (1. c4 (... with 201 variations inside each other")
FINDING(CODE_NO_GAMES, "no-games", SEVERITY_ERROR, 0, "No Alice game in the whole run",
    "A run that checks nothing must not pass. Look at the paths, at --exclude and --game, "
    "and at the games' Variant tags.",
    "[Variant \"Standard\"]\n1. e4 *")
FINDING(CODE_UNREADABLE_FILE, "unreadable-file", SEVERITY_ERROR,
    CODE_ALWAYS_STOPS | CODE_EXAMPLE_IN_WORDS, "A file that is missing, binary, damaged or cut off",
    "The games before the damage are judged, the other files are still read, and the exit "
    "code is 2.",
    "games.pgn.gz, of which only half was downloaded")
FINDING(CODE_EMPTY_FILE, "empty-file", SEVERITY_WARNING, CODE_EXAMPLE_IN_WORDS,
    "A file with no game",
    "The file is empty or holds only comments and prose, in a run that has games.",
    "round4.pgn, of zero bytes, beside three files with games")
FINDING(CODE_FALSE_CHECK, "false-check", SEVERITY_WARNING, 0, "A check mark that is untrue",
    "'+' describes the position after the piece has passed to the other board. '++' is true "
    "of a double check and of a mate.",
    "1. e4+ d5 *")
FINDING(CODE_FALSE_CAPTURE, "false-capture", SEVERITY_WARNING, 0, "A capture mark that is untrue",
    "The move is legal but takes nothing, takes another piece than it names, or is marked "
    "'e.p.' and is not en passant. Where no square is named, as in PxN, the piece's one legal "
    "capture is played if no such victim is in line with it; otherwise the move is illegal.",
    "1. Nxf3 d5 *")
FINDING(CODE_MOVE_NUMBER, "move-number", SEVERITY_WARNING, 0,
    "A number that is not the next move's",
    "Moves may have been skipped or written twice. Counting goes on from the written number.",
    "1. e4 d5 3. Be2 *")
FINDING(CODE_MISSING_RESULT, "missing-result", SEVERITY_WARNING, 0, "No closing result",
    "A game with tags ends without 1-0, 0-1, 1/2-1/2 or *, even among its tags, or has its "
    "result only in a comment; or the input ends after a move number; or 'alicepgn extract' found "
    "no result. The game may be cut off.",
    "[Event \"Club night\"]\n1. e4 d5 2. Be2")
FINDING(CODE_OPEN_RESULT, "open-result", SEVERITY_WARNING, 0, "'*' for a game that has a result",
    "The game is over on the board, or one of tag and marker says '*' while the other names "
    "an outcome.",
    "1. e4 d5 2. Be2 dxe4 3. Bb5# *")
FINDING(CODE_DRAW_OVERRUN, "draw-overrun", SEVERITY_WARNING, 0,
    "Play, or a win, after an automatic draw",
    "Fivefold repetition, 75 moves without a capture or pawn move, and bare kings end the "
    "game. Sites differ in applying them, so going on is only a warning.",
    "[FEN \"7k/8/8/8/8/8/8/R3K3 w - - 149 90\"]\n90. Ra2 Kg8 1/2-1/2")
FINDING(CODE_BAD_DATE, "bad-date", SEVERITY_WARNING, 0, "An impossible date",
    "Write dates as YYYY.MM.DD, with question marks for what is not known. 'alicepgn publish' "
    "also gives this for a date that is months from its round's.",
    "[Date \"2026.02.30\"]\n1. e4 *")
FINDING(CODE_DUPLICATE_TAG, "duplicate-tag", SEVERITY_WARNING, 0, "A tag given twice",
    "Of two tags with one name, the first counts.",
    "[White \"Ada Example\"]\n[White \"Bo Sample\"]\n1. e4 *")
FINDING(CODE_STALE_CASTLING, "stale-castling", SEVERITY_WARNING, 0,
    "A castling right that cannot exist",
    "The king and rook are not at home on one board, so the right is dropped.",
    "[FEN \"4k3/8/8/8/8/8/8/4K2|R w K - 0 1\"]\n*")
FINDING(CODE_UNREAD_MOVES, "unread-moves", SEVERITY_WARNING, CODE_DOUBTS_READING,
    "Text that looks like moves, but was not checked",
    "A title, a comment to the end of a line, or the text after a result holds what look "
    "like moves of the game. Write them as moves, or put them in braces if they are a "
    "remark. A tag whose name is one slip from a missing one is not checked either. "
    "'alicepgn extract' gives this for moves that it left out of the main line.",
    "1. e4 d5; 2. Ke5 Qh1;\n*")
FINDING(CODE_SUSPECT_COMMENT, "suspect-comment", SEVERITY_WARNING,
    CODE_DOUBTS_READING | CODE_SUSPECTS_COMMENT, "A comment that has probably lost its end",
    "The comment holds another opening brace, or a result and the start of another game. "
    "If its closing brace is lost, the moves and games inside it were not checked.",
    "1. e4 {strong d5 2. Be2 {quiet} dxe4 *")
FINDING(CODE_SUSPECT_VARIANT, "suspect-variant", SEVERITY_WARNING, 0,
    "A Variant that is nearly Alice",
    "The Variant tag is a letter or two away from Alice. Correct it, so that the game is "
    "checked here and elsewhere.",
    "[Variant \"Alcie\"]\n1. e4 *")
FINDING(CODE_DOUBTFUL_LETTERS, "doubtful-letters", SEVERITY_WARNING, CODE_DOUBTS_READING,
    "Piece letters chosen on thin evidence",
    "The game replays in one set of piece letters, but another set read it legally until "
    "shortly before its end; or an S in its FEN could be a knight as well as a pawn on board B. "
    "Name the set with --pieces or the tag PieceLetters.",
    "1. e4 e5 2. Re2 Re7 3. Tg1 *")
FINDING(CODE_STRAY_ROWS, "stray-rows", SEVERITY_WARNING,
    CODE_EXAMPLE_IN_WORDS | CODE_DOUBTS_READING, "Rows that belong to no score sheet",
    "A table has rows that are neither moves nor labelled fields of a sheet, or a foot that "
    "may have been read as another game: fields below a game that name other players, with no "
    "header, forfeit, Termination or FEN of their own. Or a row has two readings that are about "
    "as likely. They were not checked.",
    "a list of players below a score sheet")
FINDING(CODE_FALSE_DRAW, "false-draw", SEVERITY_WARNING, 0, "A claimed draw that does not stand",
    "A claimed repetition or fifty moves neither stands nor can be reached by the next "
    "move, or there is material left. A position repeats only if each piece is on the "
    "same board. A claim is let stand if a FEN's halfmove clock leaves room for a repetition "
    "before the record began.",
    "1. e4 d5 {Draw by repetition} 1/2-1/2")
FINDING(CODE_IMPOSSIBLE_WIN, "impossible-win", SEVERITY_WARNING, 0, "A lone king wins",
    "A side that has only its king cannot mate, so the opponent's resignation or loss on "
    "time is a draw (FIDE Laws 5.1.2 and 6.9). Name a forfeit or a penalty in "
    "Termination, or in a comment after the last move, and the win stands.",
    "[FEN \"4k3/8/8/8/8/8/8/Q3K3 w - - 0 1\"]\n0-1")
FINDING(CODE_WRONG_WINNER, "wrong-winner", SEVERITY_WARNING, 0,
    "Words that name another winner than the result",
    "A comment after the last move, or the Termination tag, says who resigned, lost on time or "
    "won, and the result says otherwise. A draw fits a loss against a lone king. 'alicepgn "
    "explain claims' lists the words.",
    "1. e4 d5 {White resigns.} 1-0")
FINDING(CODE_WRONG_PLY_COUNT, "wrong-ply-count", SEVERITY_WARNING, 0,
    "A PlyCount that disagrees with the moves",
    "The PlyCount tag is not the number of plies in the main line, so the game may have "
    "been cut. A PlyCount of 0 is taken for a placeholder.",
    "[PlyCount \"5\"]\n1. e4 d5 *")
FINDING(CODE_COOKED, "cooked", SEVERITY_WARNING, CODE_NEEDS_PROOF, "A problem with a second key",
    "More than one first move meets the stipulation.",
    "[FEN \"k7/8/1K6/8/8/8/8/6|R|R w - - 0 1\"] [Stipulation \"#1\"]\n*")
FINDING(CODE_SHORT_MATE, "short-mate", SEVERITY_WARNING, CODE_NEEDS_PROOF,
    "A problem with a mate shorter than its stipulation",
    "The side to move can force mate in fewer moves than the stipulation asks.",
    "[FEN \"k7/8/1K6/8/8/8/8/7|R w - - 0 1\"] [Stipulation \"#2\"]\n*")
FINDING(CODE_WRONG_KEY, "wrong-key", SEVERITY_WARNING, CODE_NEEDS_PROOF,
    "A best move that does not solve its problem",
    "A move of EPD's bm, or of a tag of that name, is illegal, or does not force the mate "
    "that the stipulation asks.",
    "[FEN \"k7/8/1K6/8/8/8/8/7|R w - - 0 1\"] [Stipulation \"#1\"] [bm \"Rh7\"]\n*")
FINDING(CODE_UNPROVED_MATE, "unproved-mate", SEVERITY_WARNING,
    CODE_EXAMPLE_IN_WORDS | CODE_NEEDS_PROOF, "A mate in N that was neither proved nor refuted",
    "The search reached its bound before it had an answer, or the game's other claims had "
    "used up the budget that they share. --proof-nodes raises both.",
    "a mate in 12 announced in the opening")
FINDING(CODE_SPREADSHEET_VALUE, "spreadsheet-value", SEVERITY_WARNING, 0,
    "A value that a spreadsheet has spoiled, or never calculated",
    "A formula failed and left an error such as #N/A, or a round or board such as 1.1 or 3:1 "
    "became a date or a time. Format the cell as text, and type the value again. "
    "#UNCALCULATED! stands for a formula that was never calculated: open the workbook in a "
    "spreadsheet program and save it once. In place of a move, a result, a position or a rule, "
    "it is also an error.",
    "[White \"#N/A\"]\n1. e4 *")
FINDING(CODE_UNCONFIRMED_REPAIR, "unconfirmed-repair", SEVERITY_WARNING, 0,
    "A guessed move that nobody has confirmed",
    "'repair --pick' took a reading in which this move was not certain. Compare the move with "
    "the paper, correct it if need be, and remove the [%unconfirmed] mark.",
    "1. e4 {[%unconfirmed]} d5 *")
FINDING(CODE_SHEETS_DISAGREE, "sheets-disagree", SEVERITY_WARNING, CODE_EXAMPLE_IN_WORDS,
    "Two sheets of one game contradict each other",
    "The players wrote different moves or results, and no reading of both is certain. Look at "
    "the papers, or ask the players. Under 'alicepgn publish' it is an error.",
    "White's sheet with 1-0, and Black's with 1/2-1/2")
FINDING(CODE_DISPUTED_GAME, "disputed-game", SEVERITY_WARNING, 0, "A game that is not yet settled",
    "'publish' marks a game whose sheets contradict each other or the official list. Correct "
    "the sheet or the list, and publish again; or remove the [%disputed] mark.",
    "1. e4 {[%disputed]} d5 *")
FINDING(CODE_CANNOT_SILENCE, "cannot-silence", SEVERITY_NOTE, 0, "An [%allow] that has no effect",
    "A finding that stops a replay cannot be silenced, since the moves after it are not "
    "checked. Correct the record.",
    "1. e4 d9 {[%allow syntax]} *")
FINDING(CODE_OTHER_VARIANT, "other-variant", SEVERITY_NOTE, CODE_NOT_ANNOTATED,
    "A game of another variant",
    "The game is skipped and counted. --variant alice reads it as Alice Chess.",
    "[Variant \"Crazyhouse\"]\n1. e4 *\n\n1. d4 *")
FINDING(CODE_PIECE_LETTERS, "piece-letters", SEVERITY_NOTE, CODE_NOT_ANNOTATED,
    "Piece letters were detected",
    "The game has letters outside NBRQK, and is read in the set that replays furthest. "
    "--pieces or a PieceLetters tag names the set instead; 'alicepgn explain letters' lists "
    "them.",
    "1. Sf3 Sf6 *")
FINDING(CODE_TITLE_TEXT, "title-text", SEVERITY_NOTE, CODE_NOT_ANNOTATED,
    "Prose above or below a game",
    "A title or a sign-off without moves is kept as a comment. It never gives a result.",
    "Club championship, round three\n1. e4 *")
FINDING(CODE_GUESSED_ENCODING, "guessed-encoding", SEVERITY_NOTE, CODE_EXAMPLE_IN_WORDS,
    "Text that is not UTF-8 was read as Windows-1252",
    "The file has bytes that are not UTF-8. If names look wrong, give its code page with "
    "--encoding.",
    "a file saved in code page 1250")
FINDING(CODE_UNCHECKED_STIPULATION, "unchecked-stipulation", SEVERITY_NOTE, 0,
    "A stipulation that is not checked",
    "Only direct mates, such as #2, are proved. The moves are checked as in any game.",
    "[Stipulation \"h#2\"]\n1. e4 *")
FINDING(CODE_UNMARKED_MATE, "unmarked-mate", SEVERITY_NOTE, CODE_IS_PEDANTIC, "A mate without '#'",
    "PGN export format marks every mate.",
    "1. e4 d5 2. Be2 dxe4 3. Bb5 1-0")
FINDING(CODE_UNMARKED_CHECK, "unmarked-check", SEVERITY_NOTE, CODE_IS_PEDANTIC,
    "A check without '+'",
    "PGN export format marks every check.",
    "1. e4 d5 2. Be2 Nf6 3. Bb5 *")
FINDING(CODE_UNMARKED_CAPTURE, "unmarked-capture", SEVERITY_NOTE, CODE_IS_PEDANTIC,
    "A capture without 'x'",
    "PGN export format marks every capture.",
    "1. e4 d5 2. Be2 de4 *")
FINDING(CODE_MISSING_TAG, "missing-tag", SEVERITY_NOTE, CODE_IS_PEDANTIC | CODE_NOT_ANNOTATED,
    "A tag of the Seven Tag Roster is missing",
    "PGN export format has Event, Site, Date, Round, White, Black and Result in every game.",
    "1. e4 *")
FINDING(CODE_NON_STANDARD, "non-standard", SEVERITY_NOTE, CODE_IS_PEDANTIC | CODE_NOT_ANNOTATED,
    "A spelling that is not export format",
    "It is understood, but other programs may not read it. 'alicepgn convert' rewrites it.",
    "1. e2-e4 *")
FINDING(CODE_CONFLICTING_RECORDS, "conflicting-records", SEVERITY_ERROR, 0,
    "Two different records of one game",
    "One pairing in one round is recorded with different moves, colours or results. The "
    "first record counts in the standings.",
    PAIRING("1", "Ada", "Bo") "1. e4 1-0\n" PAIRING("1", "Ada", "Bo") "1. d4 1-0")
FINDING(CODE_DOUBLE_BOOKED, "double-booked", SEVERITY_ERROR, 0, "Two opponents in one round",
    "A player has two different opponents, or a game and a bye, in one numbered round. Round "
    "3.1 is round 3.",
    PAIRING("1", "Ada", "Bo") "1. e4 1-0\n" PAIRING("1", "Ada", "Cy") "1. d4 1-0")
FINDING(CODE_SELF_PAIRING, "self-pairing", SEVERITY_ERROR, 0, "A player on both sides",
    "White and Black have the same name. The game does not count in the standings.",
    PAIRING("1", "Ada", "Ada") "1. e4 1-0")
FINDING(CODE_DUPLICATE_GAME, "duplicate-game", SEVERITY_WARNING, 0, "The same game again",
    "The players, round, moves and result are those of an earlier record, in whatever "
    "notation, or under rounds such as 1 and 1.1. In a tournament the game counts once. "
    "'alicepgn check' gives this under --duplicates.",
    PAIRING("1", "Ada", "Bo") "1. e4 1-0\n" PAIRING("1", "Ada", "Bo") "1. e2e4 1-0")
FINDING(CODE_NAME_SPELLING, "name-spelling", SEVERITY_WARNING, 0, "One name spelled two ways",
    "Two names differ only in case, spacing, accents or 'Last, First' order. They count as "
    "one player, under the first spelling.",
    PAIRING("1", "Ada Example", "Bo") "1. e4 1-0\n"
    PAIRING("2", "Bo", "Example, Ada") "1. d4 1-0")
FINDING(CODE_RESULT_MISMATCH, "result-mismatch", SEVERITY_ERROR, CODE_EXAMPLE_IN_WORDS,
    "A record that contradicts the official results",
    "The record's result or colours differ from those in the list given with --results. "
    "The standings follow the list.",
    "a record with 1-0, where the list has 0-1")
FINDING(CODE_UNLISTED_GAME, "unlisted-game", SEVERITY_ERROR, CODE_EXAMPLE_IN_WORDS,
    "A game that the official results do not have",
    "The record's pairing is not in that round of the list given with --results.",
    "a record of round 2, where the list pairs its players in round 3")
FINDING(CODE_MISSING_RECORD, "missing-record", SEVERITY_WARNING, CODE_EXAMPLE_IN_WORDS,
    "A played game without a record",
    "The list given with --results has a played game for which no record was found.",
    "a list with eight games in a round, and seven records")
FINDING(CODE_WRONG_POINTS, "wrong-points", SEVERITY_WARNING, CODE_EXAMPLE_IN_WORDS,
    "Points that are not the sum of the results",
    "A player's points in the TRF differ from what its results, point system and penalties "
    "give. The standings follow the results. Correct the points, or state the point system "
    "on a line 162 or the penalty on a line 299.",
    "a TRF that gives 6.0 points for two wins, and has no line 162")
FINDING(CODE_NOT_APPLIED, "not-applied", SEVERITY_WARNING, CODE_EXAMPLE_IN_WORDS,
    "A line or tag that the standings do not follow",
    "A line of the TRF, or a tag such as EventPoints, may bear on the points, but is unknown, "
    "fits no result, or contradicts another. Correct it, or make the line a comment with ###.",
    "a line 240 that gives a bye to a player who has a game in that round")
FINDING(CODE_SKIPPED_TIEBREAK, "skipped-tiebreak", SEVERITY_WARNING, CODE_EXAMPLE_IN_WORDS,
    "A tie-break that cannot be worked out",
    "The tie-break is unknown, so the ranking stops before it; or it needs ratings, and a "
    "player has none. Others can be named with --tiebreaks.",
    "a TRF with the line 202 BH/C1,TPR")
FINDING(CODE_SIMILAR_NAMES, "similar-names", SEVERITY_WARNING, 0,
    "Two players who are probably one",
    "Two names are nearly alike, and never play in the same round. They count as two "
    "players until you spell them alike, or join them with --alias.",
    "[Round \"1\"] [White \"Example, Ada\"] [Black \"Bo\"]\n1. e4 1-0\n[Round \"2\"] [White \"Bo\"] "
    "[Black \"Example, A.\"]\n1. d4 1-0")
FINDING(CODE_MATCHED_NAME, "matched-name", SEVERITY_NOTE, CODE_EXAMPLE_IN_WORDS,
    "A name that is taken for one of the official list",
    "The list has no such name, and only one player whom it can mean. If it means another, "
    "or could mean several, say which with --alias.",
    "a record with 'Example A.', where the list has 'Example, Ada'")
FINDING(CODE_EVENT_SPELLING, "event-spelling", SEVERITY_WARNING, 0, "One event spelled two ways",
    "Two Event tags differ only in case or spacing, so their games are in different "
    "tables.",
    "[Event \"Club Cup\"] [Round \"1\"] [White \"Ada\"] [Black \"Bo\"]\n1. e4 1-0\n[Event \"club "
    "cup\"] [Round \"2\"] [White \"Bo\"] [Black \"Ada\"]\n1. d4 1-0")
FINDING(CODE_UNNAMED_PLAYER, "unnamed-player", SEVERITY_WARNING, 0,
    "A game left out for lack of names",
    "A game counts in the standings only if it names both players.",
    "[White \"Ada\"]\n1. e4 1-0")
/* clang-format on */

#undef PAIRING
