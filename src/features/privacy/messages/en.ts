export const english = () => ({
  privacy: {
    askForget:
      'Delete what is stored about you, on every server? Your statistics and ratings go, you resign from any game that you are in, and your name is taken off stored games. This cannot be undone.',
    forgotten: 'You are forgotten here, and everywhere else within a minute. Messages already posted stay.',
  },
});
