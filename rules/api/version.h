/* The Makefile reads the version from here. */
#ifndef ALICEPGN_RULES_API_VERSION_H
#define ALICEPGN_RULES_API_VERSION_H

#define ALICEPGN_VERSION_TEXT "1.2.0"
#define ALICEPGN_RELEASE_DATE "2026-12-31"

#endif
