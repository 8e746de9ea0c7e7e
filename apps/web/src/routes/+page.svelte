<svelte:head><title>Freehold</title></svelte:head>

<main><h1>Freehold</h1></main>
