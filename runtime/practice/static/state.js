// What the server last told us, and what this tab remembers.

export const world = { bot: null, people: [], chats: new Map(), commands: [] };

/** Kept per tab, so that two tabs can be two people. */
export const tab = {
  person: null,
  chat: null,
  listing: true,
  language: null,
  run: null,
  seen: {},
  ...JSON.parse(sessionStorage.getItem("practice")),
};

export const remember = () => sessionStorage.setItem("practice", JSON.stringify(tab));

export const me = () => world.people.find((person) => person.id === tab.person) ?? world.people[0];
export const myChats = () => [...world.chats.values()].filter((chat) => chat.members.includes(me().id));
export const privateChat = () => myChats().find((chat) => chat.kind === "private");
export const openChat = () => myChats().find((chat) => chat.id === tab.chat) ?? privateChat();

export const chatTitle = (chat) => (chat.kind === "private" ? world.bot.name : chat.title);
export const canPost = (chat) => chat.kind !== "channel" || chat.admins.includes(me().id);
export const spoken = (chat) => chat.messages.filter((message) => !message.service);
export const isMine = (chat, message) => chat.kind !== "channel" && message.sender === me().id;

export function senderName(chat, message) {
  if (chat.kind === "channel" || message.sender === null) return chat.title;
  return (world.people.find((person) => person.id === message.sender) ?? world.bot).name;
}

/** Names one person's view of one chat. */
export const seat = (chat) => `${me().id}:${chat.id}`;

export function markRead(chat) {
  tab.seen[seat(chat)] = chat.messages.at(-1)?.id ?? 0;
}

export function unread(chat) {
  const seen = tab.seen[seat(chat)] ?? 0;
  return spoken(chat).filter((message) => message.id > seen && message.sender !== me().id).length;
}

/** The bot's menu for a chat: the narrowest scope wins, and within it the person's language. */
export function commandsFor(chat, language) {
  const scope = { private: "all_private_chats", group: "all_group_chats" }[chat.kind];
  const order = [[scope, language], [scope, ""], ["default", language], ["default", ""]];
  const menus = order.map(([scope, language]) =>
    world.commands.find((menu) => menu.scope === scope && menu.language === language),
  );
  return menus.find((menu) => menu?.commands.length)?.commands ?? [];
}
