// Gives any failure of the script a sentence. It is a script of its own, in syntax that every browser has.

/** @param {unknown} cause */
function showFailure(cause) {
  var failure = /** @type {HTMLElement} */ (document.getElementById("failure"));
  failure.textContent = "The game has failed in this browser. Reload the page, or try a newer browser. (" + cause + ")";
}

addEventListener("error", function (event) {
  // The scripts of extensions and of in-app browsers fail too, and do no harm.
  if (event.filename.split("#")[0] === location.href.split("#")[0]) showFailure(event.message);
});
