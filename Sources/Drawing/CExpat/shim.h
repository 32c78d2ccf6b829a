/* Declares the limits on entity expansion. */
#define XML_DTD
#include <expat.h>
