#include "client/system.hpp"

#ifdef WAYMARK_X11
#include <xcb/xcb.h>
#endif

namespace waymark::client {

bool hasDisplay() {
#ifdef WAYMARK_X11
    // Never closed, because an X server resets when its last client leaves, and would then turn SFML away.
    static xcb_connection_t* const connection = xcb_connect(nullptr, nullptr);
    return xcb_connection_has_error(connection) == 0;
#else
    return true;
#endif
}

} // namespace waymark::client
