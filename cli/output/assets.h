/* The files of cli/web/, which cli/dist/embed.sh turns into arrays at build time. Each ends with a
 * NUL, so ASSET gives it as a string. */
#ifndef ALICEPGN_CLI_OUTPUT_ASSETS_H
#define ALICEPGN_CLI_OUTPUT_ASSETS_H

extern const unsigned char ASSET_PIECES_SVG[];
extern const unsigned char ASSET_STYLE_CSS[];
extern const unsigned char ASSET_GAMES_HTML[];
extern const unsigned char ASSET_STAGE_HTML[];
extern const unsigned char ASSET_VIEWER_HTML[];
extern const unsigned char ASSET_THEME_JS[];
extern const unsigned char ASSET_DOM_JS[];
extern const unsigned char ASSET_BOARD_JS[];
extern const unsigned char ASSET_STOPS_JS[];
extern const unsigned char ASSET_STAGE_JS[];
extern const unsigned char ASSET_SEARCH_JS[];
extern const unsigned char ASSET_GAMES_JS[];
extern const unsigned char ASSET_SCORE_JS[];
extern const unsigned char ASSET_VIEWER_JS[];
extern const unsigned char ASSET_EVENT_JS[];
extern const unsigned char ASSET_EVENT_CSS[];

/* From cli/output/events/. */
extern const unsigned char ASSET_EVENT_PAGE_CSS[];
extern const unsigned char ASSET_EVENT_TABLE_CSS[];

#define ASSET(name) ((const char *)ASSET_##name)

#endif
