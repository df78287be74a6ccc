"""Passkeys, on Chromium's virtual authenticator."""

from playwright.sync_api import Page

from support.server import Server


def page_with_authenticator(server: Server, new_context) -> Page:
    """Signed out and blank. It uses `localhost`, as a passkey cannot belong to an IP address."""
    page = new_context(base_url=f"http://localhost:{server.port}").new_page()
    browser = page.context.new_cdp_session(page)
    browser.send("WebAuthn.enable")
    device = {"protocol": "ctap2", "transport": "internal", "hasResidentKey": True}
    unlocked = {"hasUserVerification": True, "isUserVerified": True}
    browser.send("WebAuthn.addVirtualAuthenticator", {"options": device | unlocked})
    return page
