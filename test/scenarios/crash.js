// Loaded into the program, so that a test can make it fail at a moment of its choosing.
process.on('SIGUSR2', () => {
  const error = new Error('the dice fell off the table');
  if (process.env.CRASH === 'rejection') Promise.reject(error);
  else throw error;
});
