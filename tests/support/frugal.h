/* Makes one allocation of the product fail; linked in with the linker's --wrap. */
#ifndef ALICEPGN_TESTS_SUPPORT_FRUGAL_H
#define ALICEPGN_TESTS_SUPPORT_FRUGAL_H

/* The allocation that many from now fails; 0 for none. A program starts with FAIL_ALLOCATION. */
void frugal_fail_at(long countdown);
/* Positive if the failure is still to come. */
long frugal_countdown(void);

#endif
