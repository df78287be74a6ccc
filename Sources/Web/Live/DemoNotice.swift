import HTML

/// For a session that the demo made up.
let demoSessionNotice: HTML = """
  <p class="notice" role="note" data-key="demo">
    <span class="grow">
      <strong>This is a demo session.</strong>
      Nobody is really on air, and its link leads nowhere. To see a picture,
      <a href="/live/new">go live yourself</a>.
    </span>
  </p>
  """
