#include <malloc.h>
#include <microhttpd.h>

// Swift cannot call MHD_start_daemon, which is variadic. With MHD_USE_TURBO a socket is closed but
// not shut down, so that a copy of it can carry a stream.
static inline struct MHD_Daemon *keepfit_start_daemon(
    int socket, unsigned connection_limit, unsigned idle_seconds, void *context,
    MHD_AccessHandlerCallback handle, MHD_RequestCompletedCallback complete,
    MHD_NotifyConnectionCallback openOrClose) {
  return MHD_start_daemon(
      MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME | MHD_USE_TURBO,
      0, NULL, NULL, handle, context,
      MHD_OPTION_LISTEN_SOCKET, socket,
      MHD_OPTION_CONNECTION_LIMIT, connection_limit,
      MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds,
      MHD_OPTION_NOTIFY_COMPLETED, complete, context,
      MHD_OPTION_NOTIFY_CONNECTION, openOrClose, context,
      MHD_OPTION_END);
}

// Nor can it call this one, for the same reason.
static inline const struct sockaddr *keepfit_client_address(struct MHD_Connection *connection) {
  const union MHD_ConnectionInfo *info =
      MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
  return info ? info->client_addr : NULL;
}

// Makes a body of unknown length end with its connection, and not come in chunks.
static inline void keepfit_end_by_closing(struct MHD_Response *response) {
  MHD_set_response_options(response, MHD_RF_HTTP_1_0_COMPATIBLE_STRICT, MHD_RO_END);
}

static inline int keepfit_connection_socket(struct MHD_Connection *connection) {
  const union MHD_ConnectionInfo *info =
      MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD);
  return info ? info->connect_fd : -1;
}

// libmicrohttpd lets go of a connection that a body's callback has ended only at its next event or
// timeout, and with MHD_USE_TURBO there may be no event.
static inline void keepfit_release_soon(struct MHD_Connection *connection) {
  MHD_set_connection_option(connection, MHD_CONNECTION_OPTION_TIMEOUT, 1u);
}

// Swift's Glibc module leaves this out.
static inline void keepfit_trim_memory(void) { malloc_trim(0); }
