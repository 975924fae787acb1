const button = document.getElementById("copy");
const workflow = document.getElementById("workflow");

// There is no clipboard on plain HTTP, other than on localhost.
if (button && workflow && isSecureContext) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(workflow.textContent);
    button.textContent = "Copied";
  });
}
