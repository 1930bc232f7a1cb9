export function Wordmark() {
  return (
    <a class="wordmark" href="/" title="All stories">
      <img src="/static/icon.svg" alt="" width="20" height="20" />
      Storyscope
    </a>
  );
}
