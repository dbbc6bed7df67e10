/* The files of this folder, embedded at build time by cli/dist/embed.sh. Each ends with a NUL. */
#ifndef ALICEPGN_CLI_OUTPUT_ASSETS_H
#define ALICEPGN_CLI_OUTPUT_ASSETS_H

extern const unsigned char ASSET_PIECES_SVG[];
extern const unsigned char ASSET_STYLE_CSS[];
extern const unsigned char ASSET_VIEWER_HTML[];
extern const unsigned char ASSET_THEME_JS[];
extern const unsigned char ASSET_BOARD_JS[];
extern const unsigned char ASSET_SCORE_JS[];
extern const unsigned char ASSET_VIEWER_JS[];

#define ASSET(name) ((const char *)ASSET_##name)

#endif
