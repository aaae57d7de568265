// Reloads a page below the top of the development server when trunk has rebuilt the site.
const socket = new WebSocket(`ws://${location.host}/.well-known/trunk/ws`);
socket.onmessage = ({ data }) => {
  if (JSON.parse(data).type === 'reload') location.reload();
};
