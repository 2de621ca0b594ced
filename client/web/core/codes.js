// The codes of rooms and lessons, as they are typed and as an invitation carries them.

/** Takes a whole invitation too. @param {string} typed */
export const tidyCode = (typed) => typed.replace(/^.*#/, "").replace(/\s/g, "").toUpperCase();

/** @param {string} code */
export const isLessonCode = (code) => code.length === 5;

/** @param {string} code */
export const invitationTo = (code) => new URL(`#${code}`, location.href).href;

export const codeInAddress = () => tidyCode(location.hash).replace(/[^0-9A-Z]/g, "");

/** Or a reload would follow the invitation again, long after the game. */
export const clearAddress = () => history.replaceState(null, "", location.pathname);
