// What the server last told us, and what this tab remembers.

export const world = { bot: null, people: [], chats: new Map() };

/** Kept per tab, so that two tabs can be two people. */
export const tab = {
  person: null,
  chat: null,
  thread: null, // a topic, or a post's comments
  listing: true,
  language: null,
  run: null,
  seen: {},
  ...JSON.parse(sessionStorage.getItem("practice")),
};

export const remember = () => sessionStorage.setItem("practice", JSON.stringify(tab));

export const me = () => world.people.find((person) => person.id === tab.person) ?? world.people[0];
export const myChats = () => [...world.chats.values()].filter((chat) => chat.members.includes(me().id));
/** Comments are reached from their post. */
export const listedChats = () => myChats().filter((chat) => !chat.discusses);
export const privateChat = () => myChats().find((chat) => chat.kind === "private");
export const openChat = () => myChats().find((chat) => chat.id === tab.chat) ?? privateChat();

export const chatTitle = (chat) => (chat.kind === "private" ? world.bot.name : chat.title);
export const canPost = (chat) =>
  (chat.kind !== "channel" && !chat.conditions.read_only) || chat.admins.includes(me().id);
/** Without the ephemeral messages that are for someone else. */
export const visible = (chat) => chat.messages.filter(({ only_for }) => !only_for || only_for === me().id);
export const inThread = (chat) => visible(chat).filter((message) => message.thread === tab.thread);
export const commandsFor = (chat) => chat.menus[me().id];
export const isMine = (chat, message) => chat.kind !== "channel" && message.sender === me().id;

export function senderName(chat, message) {
  if (chat.kind === "channel" || message.sender === null) return message.as_chat ?? chat.title;
  return (world.people.find((person) => person.id === message.sender) ?? world.bot).name;
}

/** Names one person's view of one chat. */
export const seat = (chat) => `${me().id}:${chat.id}`;
export const openSeat = () => `${seat(openChat())}:${tab.thread}`;

export function markRead(chat) {
  tab.seen[seat(chat)] = chat.messages.at(-1)?.id ?? 0;
}

export function unread(chat) {
  const seen = tab.seen[seat(chat)] ?? 0;
  return visible(chat).filter((message) => message.id > seen && message.sender !== me().id);
}
