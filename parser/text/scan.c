/* The table of scan.h, built by the compiler. It stands apart so that its rows stay in memory. */
#include "parser/text/scan.h"

#ifdef SCAN_HAS_AVX2
#define LANE(byte) ((long long)EACH_BYTE(byte))
#define ROW(byte)                                                                                  \
    { LANE(byte), LANE(byte), LANE(byte), LANE(byte) }
#define FOUR(byte) ROW(byte), ROW((byte) + 1), ROW((byte) + 2), ROW((byte) + 3)
#define SIXTEEN(byte) FOUR(byte), FOUR((byte) + 4), FOUR((byte) + 8), FOUR((byte) + 12)
#define SIXTY_FOUR(byte)                                                                           \
    SIXTEEN(byte), SIXTEEN((byte) + 16), SIXTEEN((byte) + 32), SIXTEEN((byte) + 48)

const __m256i SCAN_REPEATED[UINT8_MAX + 1] = {SIXTY_FOUR(0), SIXTY_FOUR(64), SIXTY_FOUR(128),
                                              SIXTY_FOUR(192)};
#endif
